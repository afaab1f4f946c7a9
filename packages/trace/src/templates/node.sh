@@SCRIPT_START@@
# The `node` of a run that test-orphan-guard traces. It becomes the next `node` on PATH, with the trace where that can be loaded.
# It also stands in front of a version manager's `npm`, which would put another `node` first.

tog_bin=${0%/*} tog_path=$PATH tog_rest=$PATH: PATH='' tog_last='' tog_script='' tog_run=''
while [ -n "$tog_rest" ]; do
  [ "${tog_rest%%:*}" -ef "$tog_bin" ] || PATH=$PATH${tog_rest%%:*}:
  tog_rest=${tog_rest#*:}
done
PATH=${PATH%:}

{ IFS= read -r tog_code <"$tog_bin/../@@CODE@@"; } 2>/dev/null
[ -r "$tog_code/@@PRELOAD@@" ] || exec "${0##*/}" "$@"
if [ "${0##*/}" != node ]; then
  case ${NODE_OPTIONS-} in @@CONFINING_PATTERNS@@) exec "${0##*/}" "$@" ;; esac
  # The Node that loads the trace takes it out of this variable again.
  export NODE_OPTIONS="${NODE_OPTIONS+$NODE_OPTIONS }--require=\"$tog_code/@@PRELOAD@@\"" @@FOLDER_VARIABLE@@="${tog_bin%/*}"
  exec "${0##*/}" "$@"
fi
for tog_word in "-${NODE_OPTIONS-}=" "$@"; do
  case "$tog_last $tog_word" in
    '--env-file '* | '--env-file-if-exists '* | *' --env-file='* | *' --env-file-if-exists='*)
      if command -p grep -qsE -e '@@CONFINING_EXPRESSION@@' -- "${tog_word#--*=}"; then exec node "$@"; fi
      ;;
  esac
  [ -n "$tog_script" ] || case $tog_word in
    @@CONFINING_PATTERNS@@) exec node "$@" ;;
    --run | --run=*) tog_run=1 ;;
    -*) ;;
    # The words after the script are its own, as in `vitest --run`. One after an option may be that option's value.
    *) case $tog_last in *=*) tog_script=1 ;; esac ;;
  esac
  tog_last=$tog_word
done
set -- "--require=$tog_code/@@PRELOAD@@" "$@"
export @@FOLDER_VARIABLE@@="${tog_bin%/*}"
# Node runs a package script without loading anything, so the next Node has to find us by itself.
[ -n "$tog_run" ] && tog_next=$(command -v node) && PATH=$tog_path exec "$tog_next" "$@"
exec node "$@"
