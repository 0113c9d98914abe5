"""Every game's schema follows the grammar."""

import subprocess

from places import SOURCE, needs


@needs("xmllint")
def test_schemas_are_valid(top):
    folder = SOURCE / "data/schemas"
    subprocess.run(["xmllint", "--noout", "--relaxng", folder / "schema.rng",
                    *folder.glob("*.xml")], check=True)
