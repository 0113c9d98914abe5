# Fish completion for rulewright-cli. tests/release/test_completion.py holds it against --help.

set -l games great-nations unciv ctp2 fpge crossfire
set -l commands new check dump show get set unset add remove rename uses export unpack calc table \
    diff graph map regions unciv-setup lander
set -l map_commands generate convert stats render pack apply

# Completes the rest of its arguments where one of the commands in the first has been typed.
function __rulewright_cli_after
    complete -c rulewright-cli -n "__fish_seen_subcommand_from $argv[1]" $argv[2..]
end

# The same where none of them has been typed.
function __rulewright_cli_unless
    complete -c rulewright-cli -n "not __fish_seen_subcommand_from $argv[1]" $argv[2..]
end

__rulewright_cli_unless "$commands" -fa new -d 'Start a mod from an example'
__rulewright_cli_unless "$commands" -fa check -d 'List a mod’s problems'
__rulewright_cli_unless "$commands" -fa dump -d 'Print all entities as JSON'
__rulewright_cli_unless "$commands" -fa show -d 'Print an entity as a player would read it'
__rulewright_cli_unless "$commands" -fa get -d 'Print one value'
__rulewright_cli_unless "$commands" -fa set -d 'Change one value in place'
__rulewright_cli_unless "$commands" -fa unset -d 'Leave an optional field out'
__rulewright_cli_unless "$commands" -fa add -d 'Add an entity'
__rulewright_cli_unless "$commands" -fa remove -d 'Remove an entity'
__rulewright_cli_unless "$commands" -fa rename -d 'Rename an entity and every reference to it'
__rulewright_cli_unless "$commands" -fa uses -d 'List the references to an entity'
__rulewright_cli_unless "$commands" -fa export -d 'Compile a mod into the files that its game reads'
__rulewright_cli_unless "$commands" -fa unpack -d 'Turn a packed file back into editable ones'
__rulewright_cli_unless "$commands" -fa calc -d 'Work out yields step by step'
__rulewright_cli_unless "$commands" -fa table -d 'Print a kind as CSV, or change many rows at once'
__rulewright_cli_unless "$commands" -fa diff -d 'List what changed between two mods'
__rulewright_cli_unless "$commands" -fa graph -d 'Draw the tech tree'
__rulewright_cli_unless "$commands" -fa map -d 'Generate, convert, draw and pack maps'
__rulewright_cli_unless "$commands" -fa regions -d 'Show how Unciv divides maps into regions, and why'
__rulewright_cli_unless "$commands" -fa unciv-setup -d 'Shows or sets where Unciv is, and which table of uniques is used'
__rulewright_cli_unless "$commands" -fa lander -d 'Generate a Crossfire world, with the original lander’s flags and files'
__rulewright_cli_unless "$commands" -l version -d 'Print the version'

__rulewright_cli_after map -n "not __fish_seen_subcommand_from $map_commands" \
    -fa generate -d 'Generate a map from a seed and parameters'
__rulewright_cli_after map -n "not __fish_seen_subcommand_from $map_commands" \
    -fa convert -d 'Write a map in another format'
__rulewright_cli_after map -n "not __fish_seen_subcommand_from $map_commands" \
    -fa stats -d 'Count a map’s terrains and list its problems'
__rulewright_cli_after map -n "not __fish_seen_subcommand_from $map_commands" \
    -fa render -d 'Draw a map as a PNG picture'
__rulewright_cli_after map -n "not __fish_seen_subcommand_from $map_commands" \
    -fa pack -d 'Pack maps under their display names'
__rulewright_cli_after map -n "not __fish_seen_subcommand_from $map_commands" \
    -fa apply -d 'Run map tools on a map'

__rulewright_cli_unless lander -s h -l help -d 'Show help options'
__rulewright_cli_unless lander -l game -xa "$games" -d 'The game, in place of the one that is detected'
__rulewright_cli_unless lander -l base -r -d 'What the mod stands on; may be repeated'
__rulewright_cli_unless lander -l encoding -x -d 'The character set of input that is not Unicode'
complete -c rulewright-cli -l force -d 'Replace files that would otherwise be kept'
complete -c rulewright-cli -l follow-links -d 'Allow links that lead out of the mod'

__rulewright_cli_after new -n "not __fish_seen_subcommand_from $games" -fa "$games"
__rulewright_cli_after new -l example -x -d 'Start from this example'
__rulewright_cli_after new -l empty -d 'Start from the least that passes'
__rulewright_cli_after check -l format -xa 'text json sarif github' -d 'The format of the output'
__rulewright_cli_after check -l all -d 'List every place, not one for each cause'
__rulewright_cli_after check -l strict -d 'Fail on warnings too'
__rulewright_cli_after check -l fix -d 'Apply the safe repairs, listing each first'
__rulewright_cli_after check -l dry-run -d 'With --fix, only list the repairs'
__rulewright_cli_after check -l target -x -d 'Check for this export target'
__rulewright_cli_after get -l effective -d 'Print the value that the game uses'
__rulewright_cli_after add -l like -x -d 'Copy the values of this entity'
__rulewright_cli_after add -l in -x -d 'The entity to add it to, where a kind has parents'
__rulewright_cli_after remove -l force -d 'Also drop the references to it'
__rulewright_cli_after remove -l replace-with -x -d 'Point the references at this entity'
__rulewright_cli_after rename -l companions -d 'Also rename what goes by its name, such as icon files and translations'
__rulewright_cli_after rename -l dry-run -d 'Only say what would change'
__rulewright_cli_after 'export unpack' -s o -l output -xa '(__fish_complete_directories)' -d 'The folder to write into'
__rulewright_cli_after export -l target -x -d 'What to export for; each game has its own targets'
__rulewright_cli_after 'show calc stats regions' -l format -xa 'text json' -d 'The format of the output'
__rulewright_cli_after table -l import -r -d 'Apply a CSV file'
__rulewright_cli_after table -l filter -x -d 'Only the rows that meet these words and conditions'
__rulewright_cli_after table -l columns -x -d 'Print only the name and these'
__rulewright_cli_after table -l set -x -d 'Give the rows a value, or apply *1.2, +5 or -10%'
__rulewright_cli_after table -l dry-run -d 'List the changes without making them'
__rulewright_cli_after diff -l format -xa 'text json markdown' -d 'The format of the output'
__rulewright_cli_after diff -l since -x -d 'Compare with this git commit or tag'
__rulewright_cli_after graph -s o -l output -r -d 'The .svg, .png or .dot file to write'
__rulewright_cli_after graph -l kind -x -d 'Draw another kind’s chain, such as Units'
__rulewright_cli_after generate -l generator -x -d 'The generator to use'
__rulewright_cli_after generate -l preset -x -d 'Start from one of the generator’s presets'
__rulewright_cli_after generate -l recipe -x -d 'Start from one of the mod’s recipes'
__rulewright_cli_after generate -l list -d 'Show the generators and their parameters'
__rulewright_cli_after 'generate convert stats render pack apply' -l rules -r -d 'The mod whose rules apply'
__rulewright_cli_after 'generate convert render apply' -s o -l output -r -d 'The file to write'
__rulewright_cli_after 'generate convert apply' -l to -x -d 'The format to write, if not that of the extension'
__rulewright_cli_after 'generate convert apply' -l set -x -d 'Set a parameter; may be repeated'
__rulewright_cli_after 'generate convert apply' -l seed -x -d 'The same seed gives the same map; the default is 1'
__rulewright_cli_after convert -l by-colour -d 'Read a picture by its colours, each as the nearest terrain'
__rulewright_cli_after convert -l colour -x -d 'Read one colour as this terrain; may be repeated'
__rulewright_cli_after render -l layer -x -d 'The layer to draw, such as a heat map'
__rulewright_cli_after render -l zoom -x -d 'How much to enlarge the picture'
__rulewright_cli_after pack -l name -x -d 'The name that the game lists the map under'
__rulewright_cli_after apply -l step -x -d 'A tool and its options; may be repeated'
__rulewright_cli_after regions -l players -x -d 'The number of major civilizations'
__rulewright_cli_after regions -l map -r -d 'Divide this map file, as if it had just been generated'
__rulewright_cli_after regions -l seed -x -d 'Generate a map; the same seed gives another one in the game'
__rulewright_cli_after regions -l set -x -d 'Set a parameter of the generator, such as type or size'
__rulewright_cli_after regions -l samples -x -d 'Give statistics over this many maps, from the seed up'
__rulewright_cli_after regions -l threads -x -d 'Take the samples in this many threads, rather than one for each processor'
__rulewright_cli_after unciv-setup -l install -r -d 'Remember this Unciv.jar, or folder, as the base of extensions'
__rulewright_cli_after unciv-setup -l vocabulary -r -d 'Use the game’s uniques.md, or this table of uniques, from now on'
__rulewright_cli_after unciv-setup -l save-vocabulary -r -d 'Write the built-in table to a file'
__rulewright_cli_after unciv-setup -l reset -d 'Forget both choices'
__rulewright_cli_after lander -s x -x -d 'rows, from north to south (500)'
__rulewright_cli_after lander -s y -x -d 'columns, from west to east (500)'
__rulewright_cli_after lander -s s -x -d 'seed (the clock)'
__rulewright_cli_after lander -s p -x -d 'water passes (50)'
__rulewright_cli_after lander -s n -x -d 'land passes (40)'
__rulewright_cli_after lander -s w -x -d 'steps per water pass (50000)'
__rulewright_cli_after lander -s l -x -d 'steps per land pass (300000)'
__rulewright_cli_after lander -s X -x -d 'number of the westernmost map files (100)'
__rulewright_cli_after lander -s Y -x -d 'number of the northernmost map files (100)'
__rulewright_cli_after lander -s m -d 'write world_XXX_YYY files and cmap, instead of pmap and lmap'
__rulewright_cli_after lander -l compare -xa '(__fish_complete_directories)' -d 'write nothing, and count the elevations of that world which these settings give'
