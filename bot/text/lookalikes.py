"""Which names a reader could take for each other."""

import unicodedata

BLANKS = "\u115f\u1160\u2800\u3164\uffa0"
"""Letters and signs to Unicode, which show as nothing."""
_SEEN = 12
"""A picture may cut a name off after so many characters."""
_PAST_CYRILLIC = "\u0530"
_GREEK = str.maketrans("ΑΒΕΖΗΙΚΜΝΟΡΤΥΧαικνορυ", "ABEZHIKMNOPTYXaikvopu")
"""Its capitals and its small letters look like different Latin ones."""
_IN_ANY_CASE = str.maketrans("авекмнорстухѕіјԁһԛԝӏɑɡıɩi1|0", "abekmhopctyxsljdhqwlaglllllo")


def look(name: str) -> str:
    """Equal for names that differ only in case, accents, spaces, ornaments, invisible or look-alike characters."""
    split = unicodedata.normalize("NFKD", name).translate(_GREEK).casefold().translate(_IN_ANY_CASE)
    letters = unicodedata.normalize("NFC", "".join(char for char in split if char.isalnum() and char not in BLANKS))
    western = "".join(char for char in letters if char < _PAST_CYRILLIC)
    visible = "".join(char for char in split if unicodedata.category(char)[0] in "PS" and char not in BLANKS)
    return (western if 2 * len(western) > len(letters) else letters or visible)[:_SEEN]
