# shellcheck shell=bash
# Completion for rookery and rookery-cli. The options come from the program's own help.
_rookery() {
    local words
    case $3 in
    -a | --algo) words="x16rt x16r x16rv2 x16s x11 x13 x15 x17 xevan" ;;
    -c | --config | --log-file | import) return ;;
    *)
        words=$("$1" --help | grep -oE -- '--[a-z-]+')
        [[ $1 != *-cli || $COMP_CWORD != 1 ]] || words+=" devices hash selftest benchmark import"
        ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$2")
}
complete -o default -F _rookery rookery rookery-cli
