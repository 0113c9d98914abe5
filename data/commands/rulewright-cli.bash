# Bash completion for rulewright-cli. tests/release/test_completion.py holds it against --help.

_rulewright_cli_games=great-nations,unciv,ctp2,fpge,crossfire

# Prints the commands that may follow the command $1, which is empty for the program itself.
_rulewright_cli_commands() {
  case $1 in
    '') echo new check dump show get set unset add remove rename uses picture pack export \
      install unpack calc table diff graph map translate regions unciv-setup lander ;;
    map) echo generate convert stats render pack apply ;;
  esac
}

# Prints the options of the command $1. One that takes a value has =FILE, =DIR, =TEXT or its choices.
_rulewright_cli_options() {
  [[ $1 == lander ]] ||
    echo -h --help "--game=$_rulewright_cli_games" --base=FILE --encoding=TEXT \
      --force --follow-links
  case $1 in
    '') echo --version ;;
    new) echo --example=TEXT --empty --set=TEXT ;;
    check) echo --format=text,json,sarif,github --all --strict --fix --dry-run --target=TEXT ;;
    add) echo --like=TEXT --in=TEXT ;;
    remove) echo --force --replace-with=TEXT ;;
    rename) echo --companions --dry-run ;;
    export) echo -o=DIR --output=DIR --target=TEXT ;;
    picture) echo --slot=TEXT --white --like=TEXT --remove ;;
    install) echo --to=DIR --run ;;
    translate) echo --language=TEXT --keys --csv --import=FILE ;;
    unpack) echo -o=DIR --output=DIR ;;
    calc) echo --format=text,json ;;
    show) echo --format=text,json --language=TEXT ;;
    get) echo --effective ;;
    table) echo --import=FILE --filter=TEXT --inherited --columns=TEXT --set=TEXT \
      --round=TEXT --dry-run ;;
    diff) echo --format=text,json,markdown --since=TEXT ;;
    graph) echo -o=FILE --output=FILE --kind=TEXT ;;
    'map generate') echo --generator=TEXT --preset=TEXT --recipe=TEXT --list --rules=FILE -o=FILE \
      --output=FILE --to=TEXT --set=TEXT --seed=TEXT ;;
    'map convert') echo --by-colour --colour=TEXT --rules=FILE -o=FILE --output=FILE --to=TEXT \
      --set=TEXT --seed=TEXT --size=TEXT --anchor=TEXT ;;
    'map stats') echo --format=text,json --rules=FILE ;;
    'map render') echo --layer=TEXT --zoom=TEXT --rules=FILE -o=FILE --output=FILE ;;
    'map pack') echo --name=TEXT --rules=FILE ;;
    'map apply') echo --step=TEXT --rules=FILE -o=FILE --output=FILE --to=TEXT --set=TEXT \
      --seed=TEXT ;;
    regions) echo --players=TEXT --map=FILE --seed=TEXT --set=TEXT --samples=TEXT \
      --threads=TEXT --format=text,json ;;
    unciv-setup) echo --install=FILE --vocabulary=FILE --save-vocabulary=FILE --reset ;;
    lander) echo -x=TEXT -y=TEXT -s=TEXT -p=TEXT -n=TEXT -w=TEXT -l=TEXT -X=TEXT -Y=TEXT \
      -m --compare=DIR --force --follow-links ;;
  esac
}

# Prints what the option $2 of the command $1 takes, or nothing if it takes no value.
_rulewright_cli_value() {
  local option
  for option in $(_rulewright_cli_options "$1"); do
    [[ $option == "$2"=* ]] && echo "${option#*=}"
  done
}

_rulewright_cli() {
  local word=${COMP_WORDS[COMP_CWORD]} command='' value='' operands=0 choices before i

  for ((i = 1; i < COMP_CWORD; i++)); do
    before=${COMP_WORDS[i]}
    # Bash splits --format=json into three words, and the value key=1 into three more.
    if [[ $before == [=:] ]]; then
      value=${value:-TEXT}
    elif [[ $value ]]; then
      value=''
    elif [[ $before == -?* ]]; then
      value=$(_rulewright_cli_value "$command" "$before")
    elif [[ $(_rulewright_cli_commands "$command") ]]; then
      command=${command:+$command }$before
    else
      operands=$((operands + 1))
    fi
  done
  [[ $word == = ]] && word='' value=${value:-TEXT}

  if [[ $value ]]; then
    choices=$value
  elif [[ $word == -* ]]; then
    choices=$(_rulewright_cli_options "$command" | sed 's/=[^ ]*//g')
  elif [[ $command == new && $operands == 0 ]]; then
    choices=$_rulewright_cli_games
  else
    choices=$(_rulewright_cli_commands "$command")
  fi

  COMPREPLY=()
  case $choices in
    TEXT) ;;
    DIR) compopt -o dirnames ;;
    FILE | '') compopt -o default ;;
    *) mapfile -t COMPREPLY < <(compgen -W "${choices//,/ }" -- "$word") ;;
  esac
}

complete -F _rulewright_cli rulewright-cli
