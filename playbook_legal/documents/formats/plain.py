"""Plain text, as typewriters, EDGAR and PDF converters leave it."""

import re
from html import unescape

from playbook_legal.documents.extraction import Extraction
from playbook_legal.documents.formats.characters import clean
from playbook_legal.documents.formats.pages import join_pages

_TABLE_TAG = re.compile(r"</?(?:TABLE|CAPTION|S|C|FN|R|PRE)>")
_ENTITY = re.compile(r"&(?:#\d{2,5}|#x[\dA-Fa-f]{2,4}|amp|lt|gt|quot|nbsp|sect|[lr][sd]quo);")
# A typewriter underlines with a row of dashes, which would fall in the middle of the sentence.
_UNDERLINE = re.compile(r"\n(?<!\n\n)[ \t]*+--[- \t]*+(?=\n)")


def extract_plain(text: str) -> Extraction:
    if "&" in text:
        text = _ENTITY.sub(lambda entity: clean(unescape(entity[0])), text)
    if "<" in text:
        text = _TABLE_TAG.sub(lambda tag: " " * len(tag[0]), text)
    if " \n" in text or "\t\n" in text:
        text = "\n".join([line.rstrip(" \t") for line in text.split("\n")])
    if "--" in text:
        text = _UNDERLINE.sub("", text)
    return join_pages(text, "text")
