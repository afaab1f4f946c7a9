# Reaps with NODE CLI, unless some shell has done so within a minute. Of those that find the last reap that old, one
# can create the claim.
folder=${GUARD_STATE_DIR:-$HOME/.cache/test-orphan-guard}
case $folder in \~/*) folder=$HOME${folder#\~} ;; esac
now=$(date +%s)
read -r last <"$folder/autoreap"
case $last in "" | 0* | *[!0-9]*) last=0 ;; esac
if [ "$now" -ge "$last" ] && [ $((now - last)) -lt 60 ]; then exit; fi
umask 077
set -C
unset NODE_OPTIONS
mkdir -p "$folder/claims" && true >"$folder/claims/autoreap-$last-$((now / 3600))" &&
  echo "$now" >|"$folder/autoreap" && exec "$1" "$2" reap --quiet --unattended
