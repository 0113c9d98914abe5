#compdef rulewright-cli
# Zsh completion for rulewright-cli. tests/release/test_completion.py holds it against --help.

# Completes the arguments of the command $1, which is empty for the program itself.
_rulewright-cli_command() {
  local games='great-nations unciv ctp2 fpge crossfire'
  local context state state_descr line
  local -A opt_args
  local -a subcommands specs=(
    {-h,--help}'[Show help options]'
    "--game=[The game, in place of the one that is detected]:GAME:($games)"
    '*--base=[What the mod stands on; may be repeated]:PATH:_files'
    '--encoding=[The character set of input that is not Unicode]:NAME: '
    '--force[Replace files that would otherwise be kept]'
    '--follow-links[Allow links that lead out of the mod]'
  )

  case $1 in
    '') subcommands=(
      'new:Start a mod from an example'
      'check:List a mod’s problems'
      'dump:Print all entities as JSON'
      'show:Print an entity as a player would read it'
      'get:Print one value'
      'set:Change one value in place'
      'unset:Leave an optional field out'
      'add:Add an entity'
      'remove:Remove an entity'
      'rename:Rename an entity and every reference to it'
      'uses:List the references to an entity'
      'picture:Give an entity a picture'
      'pack:Pack a mod’s pictures into its atlases'
      'export:Compile a mod into the files that its game reads'
      'install:Put a mod into the game’s mods folder'
      'unpack:Turn a packed file back into editable ones'
      'calc:Work out yields step by step'
      'table:Print a kind as CSV, or change many rows at once'
      'diff:List what changed between two mods'
      'graph:Draw the tech tree'
      'map:Generate, convert, draw and pack maps'
      'translate:Create or update an Unciv mod’s translation files'
      'regions:Show how Unciv divides maps into regions, and why'
      'unciv-setup:Shows or sets where Unciv is, and which table of uniques is used'
      'lander:Generate a Crossfire world, with the original lander’s flags and files'
    ); specs+=('--version[Print the version]') ;;
    map) subcommands=(
      'generate:Generate a map from a seed and parameters'
      'convert:Write a map in another format'
      'stats:Count a map’s terrains and list its problems'
      'render:Draw a map as a PNG picture'
      'pack:Pack maps under their display names'
      'apply:Run map tools on a map'
    ) ;;
    new) specs+=(
      '*--set=[Answer one of the example’s questions]:ID=VALUE: '
      '--example=[Start from this example]:ID: '
      '--empty[Start from the least that passes]'
      ":game:($games)"
    ) ;;
    check) specs+=(
      '--format=[The format of the output]:FORMAT:(text json sarif github)'
      '--all[List every place, not one for each cause]'
      '--strict[Fail on warnings too]'
      '--fix[Apply the safe repairs, listing each first]'
      '--dry-run[With --fix, only list the repairs]'
      '--target=[Check for this export target]:TARGET: '
    ) ;;
    add) specs+=(
      '--like=[Copy the values of this entity]:NAME: '
      '--in=[The entity to add it to, where a kind has parents]:PARENT: '
    ) ;;
    remove) specs+=(
      '--force[Also drop the references to it]'
      '--replace-with=[Point the references at this entity]:NAME: '
    ) ;;
    rename) specs+=(
      '--companions[Also rename what goes by its name, such as icon files and translations]'
      '--dry-run[Only say what would change]'
    ) ;;
    export) specs+=(
      {-o,--output=}'[The folder to write into]:DIR:_files -/'
      '--target=[What to export for; each game has its own targets]:TARGET: '
    ) ;;
    picture) specs+=(
      '--slot=[Which of its pictures, such as icon or tile]:SLOT: '
      '--white[Turn a drawing into white on transparent]'
      '--like=[Copy the picture of another entity, in place of FILE]:NAME: '
      '--remove[Remove the mod’s picture, in place of FILE]'
    ) ;;
    install) specs+=(
      '--to=[The folder of the game, or of its mods]:FOLDER:_files -/'
      '--run[Start the game afterwards]'
    ) ;;
    translate) specs+=(
      '--language=[Create or update the file of this language]:NAME: '
      '--keys[Only print the mod’s keys]'
      '--csv[Only print keys and translations as a table]'
      '--import=[Take the translations from such a table]:FILE:_files'
    ) ;;
    unpack) specs+=({-o,--output=}'[The folder to write into]:DIR:_files -/') ;;
    get) specs+=('--effective[Print the value that the game uses]') ;;
    show) specs+=(
      '--format=[The format of the output]:FORMAT:(text json)'
      '--language=[Show the mod’s texts as players of this language read them]:NAME: '
    ) ;;
    calc) specs+=('--format=[The format of the output]:FORMAT:(text json)') ;;
    table) specs+=(
      '--import=[Apply a CSV file]:FILE:_files'
      '--filter=[Only the rows that meet these words and conditions]:QUERY: '
      '--inherited[Include the rows of the bases]'
      '--round=[Round the results to multiples of this]:STEP: '
      '--columns=[Print only the name and these]:FIELD,…: '
      '--set=[Give the rows a value, or apply *1.2, +5 or -10%]:FIELD=VALUE: '
      '--dry-run[List the changes without making them]'
    ) ;;
    diff) specs+=(
      '--format=[The format of the output]:FORMAT:(text json markdown)'
      '--since=[Compare with this git commit or tag]:REVISION: '
    ) ;;
    graph) specs+=(
      {-o,--output=}'[The .svg, .png or .dot file to write]:FILE:_files'
      '--kind=[Draw another kind’s chain, such as Units]:KIND: '
    ) ;;
    'map generate') specs+=(
      '--generator=[The generator to use]:ID: '
      '--preset=[Start from one of the generator’s presets]:NAME: '
      '--recipe=[Start from one of the mod’s recipes]:NAME: '
      '--list[Show the generators and their parameters]'
      '--rules=[The mod whose rules apply]:PATH:_files'
      {-o,--output=}'[The file to write]:FILE:_files'
      '--to=[The format to write, if not that of the extension]:FORMAT: '
      '*--set=[Set a parameter; may be repeated]:KEY=VALUE: '
      '--seed=[The same seed gives the same map; the default is 1]:N: '
    ) ;;
    'map convert') specs+=(
      '--by-colour[Read a picture by its colours, each as the nearest terrain]'
      '*--colour=[Read one colour as this terrain; may be repeated]:RRGGBB=TERRAIN: '
      '--size=[Cut or extend the map to this size]:WIDTHxHEIGHT: '
      '--anchor=[The part that stays in place: nw, n, ne, w, centre and so on]:PART: '
      '--rules=[The mod whose rules apply]:PATH:_files'
      {-o,--output=}'[The file to write]:FILE:_files'
      '--to=[The format to write, if not that of the extension]:FORMAT: '
      '*--set=[Set a parameter; may be repeated]:KEY=VALUE: '
      '--seed=[The same seed gives the same map; the default is 1]:N: '
    ) ;;
    'map stats') specs+=(
      '--format=[The format of the output]:FORMAT:(text json)'
      '--rules=[The mod whose rules apply]:PATH:_files'
    ) ;;
    'map render') specs+=(
      '--layer=[The layer to draw, such as a heat map]:ID: '
      '--zoom=[How much to enlarge the picture]:FACTOR: '
      '--rules=[The mod whose rules apply]:PATH:_files'
      {-o,--output=}'[The file to write]:FILE:_files'
    ) ;;
    'map pack') specs+=(
      '--name=[The name that the game lists the map under]:TEXT: '
      '--rules=[The mod whose rules apply]:PATH:_files'
    ) ;;
    'map apply') specs+=(
      '*--step=[A tool and its options; may be repeated]:TOOL\:OPTION,…: '
      '--rules=[The mod whose rules apply]:PATH:_files'
      {-o,--output=}'[The file to write]:FILE:_files'
      '--to=[The format to write, if not that of the extension]:FORMAT: '
      '*--set=[Set a parameter; may be repeated]:KEY=VALUE: '
      '--seed=[The same seed gives the same map; the default is 1]:N: '
    ) ;;
    regions) specs+=(
      '--players=[The number of major civilizations]:N: '
      '--map=[Divide this map file, as if it had just been generated]:FILE:_files'
      '--seed=[Generate a map; the same seed gives another one in the game]:N: '
      '*--set=[Set a parameter of the generator, such as type or size]:KEY=VALUE: '
      '--samples=[Give statistics over this many maps, from the seed up]:N: '
      '--threads=[Take the samples in this many threads, rather than one for each processor]:N: '
      '--format=[The format of the output]:FORMAT:(text json)'
    ) ;;
    unciv-setup) specs+=(
      '--install=[Remember this Unciv.jar, or folder, as the base of extensions]:PATH:_files'
      '--vocabulary=[Use the game’s uniques.md, or this table of uniques, from now on]:FILE:_files'
      '--save-vocabulary=[Write the built-in table to a file]:FILE:_files'
      '--reset[Forget both choices]'
    ) ;;
    lander) specs=(
      '-x[rows, from north to south (500)]:N: '
      '-y[columns, from west to east (500)]:N: '
      '-s[seed (the clock)]:N: '
      '-p[water passes (50)]:N: '
      '-n[land passes (40)]:N: '
      '-w[steps per water pass (50000)]:N: '
      '-l[steps per land pass (300000)]:N: '
      '-X[number of the westernmost map files (100)]:N: '
      '-Y[number of the northernmost map files (100)]:N: '
      '-m[write world_XXX_YYY files and cmap, instead of pmap and lmap]'
      '--compare=[write nothing, and count the elevations of that world which these settings give]:FOLDER:_files -/'
      '--force[Replace files that would otherwise be kept]'
      '--follow-links[Allow links that lead out of the mod]'
    ) ;;
  esac

  if (( ! $#subcommands )); then
    _arguments $specs '*:file:_files'
    return
  fi

  _arguments $specs '(-):command:->command' '(-)*::argument:->argument' && return
  case $state in
    command) _describe command subcommands ;;
    argument) _rulewright-cli_command "${1:+$1 }$words[1]" ;;
  esac
}

_rulewright-cli_command ''
