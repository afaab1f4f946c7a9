# A function cannot be exactly the program: `$!` is a subshell, and `command -v` gives no path. So ours steps aside for a
# line that names PROGRAM and plainly runs no test with it. The arguments: PROGRAM 'FUNCTIONS OF THE USER' WORD...
test_orphan_guard_may_step_aside() {
  tog_name=$1 tog_functions=" $2 " tog_named='' tog_runs='' tog_unseen='' tog_last=''
  shift 2
  # A word may hold commands of its own. They are split roughly, with `$` for what cannot be read that way.
  # shellcheck disable=SC2016
  tog_inner=$(for tog_next; do case $tog_next in (*"$tog_name"* | *\$\(* | *\`*) printf '%s\n' "$tog_next" ;; esac; done |
    LC_ALL=C command sed -E '/[ ;(`]/!d; s/[0-9&]*[<>][<>&]* *[^ ;&|()`]*//g; s/[]["'\''\*?]/ $ /g; s/[;&|()`]/ ; /g; s/$/ ;/') || return 1
  # From here on, "$@" collects the command in hand.
  # shellcheck disable=SC2086
  for tog_next in "$@" ';' $tog_inner; do
    [ -n "$tog_last" ] || set --
    [ "$tog_next" != "$tog_name" ] || tog_named=1
    case $tog_next in
      '' | *[!0-9\<\>\;\&\|\(\)!]* | *[0-9] | !) tog_role=word ;;
      *[\<\>]*) tog_role=redirection ;;
      *) tog_role=end ;;
    esac
    case $tog_last:$tog_role:$# in
      redirection:* | *:redirection:*) ;;
      *:end:*)
        if [ "${1-}" = "$tog_name" ]; then
          tog_runs=1
          test_orphan_guard_triage "$@" || :
          [ "$tog_kind" = other ] || return 1
        fi
        set --
        ;;
      *:0)
        case $tog_next in
          # What follows these calls no function.
          command | type | which | whence | where | @@ANY_PROGRAM@@) set -- "$tog_next" ;;
          cd | pushd | popd) [ "$tog_name" = node ] || tog_unseen=1 ;;
          eval | source) tog_unseen=1 ;;
          if | then | do | time) tog_role=end ;;
          . | \$?*) [ "$tog_last" = word ] || tog_unseen=1 ;;
          ?*) case $tog_functions in *" $tog_next "*) tog_unseen=1 ;; esac ;;
        esac
        ;;
      # What the shell has yet to expand may be anything.
      *) case $tog_next in *[\$\`]*) set -- "$@" --test test ;; *) set -- "$@" "$tog_next" ;; esac ;;
    esac
    tog_last=$tog_role
  done
  [ -n "$tog_named" ] && [ "$tog_runs$tog_unseen" != 11 ]
}
