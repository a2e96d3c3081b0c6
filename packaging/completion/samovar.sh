# shellcheck shell=bash
# Completion for bash and zsh. It asks Samovar for its commands and options, so it fits every release.

# Takes the program, the command if it is complete, and the word that is being typed. Prints nothing where a file goes.
_samovar_choices() {
  local program=${1/#\~/$HOME}
  if [[ -z $2 ]]; then
    "$program" --help 2>/dev/null | sed -n 's/^  samovar \([a-z][a-z|]*\) .*/\1/p' | tr '|' '\n' | sort -u
  elif [[ $3 == -* && $2 != pan && $2 != kitchen && $2 != carte ]]; then
    "$program" "$2" --list-options 2>/dev/null
  fi
}

if [[ -n ${ZSH_VERSION:-} ]]; then
  # shellcheck disable=SC2154,SC2206,SC2207
  _samovar() {
    local command='' choices
    if ((CURRENT > 2)); then command=${words[2]}; fi
    choices=($(_samovar_choices "${words[1]}" "$command" "${words[CURRENT]}"))
    if ((${#choices})); then compadd -- "${choices[@]}"; else _files; fi
  }
  compdef _samovar samovar
else
  # shellcheck disable=SC2207
  _samovar() {
    local command='' typed=${COMP_WORDS[COMP_CWORD]}
    if ((COMP_CWORD > 1)); then command=${COMP_WORDS[1]}; fi
    COMPREPLY=($(compgen -W "$(_samovar_choices "${COMP_WORDS[0]}" "$command" "$typed")" -- "$typed"))
  }
  complete -o default -F _samovar samovar
fi
