# Reads the names of the signals that the relay gets, and sends each to the program, whose pid is $1. A signal to the
# whole job, as from `kill %1`, has reached this helper and the program already. The input ends early if the relay is killed.
# The limit on CPU time ends this helper if it goes wrong.
ulimit -t 10
for name in HUP TERM USR1 USR2; do trap "had=$name woken=1" $name; done
trap "" INT QUIT
while woken=; do
  if ! read -r name; then [ -n "$woken" ] || { kill -KILL "$1"; exit; }
  elif [ "$name" = ended ]; then exit
  elif [ "$name" = "$had" ]; then had=
  else kill -"$name" "$1"
  fi
done
