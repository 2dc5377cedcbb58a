"""The ZIP archive around a document's XML."""

import io
import zipfile
from collections.abc import Iterable
from functools import cache
from importlib.resources import files

from playbook_legal.documents.word.markup import NAMESPACE

RELATION = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
CONTENT_TYPE = "application/vnd.openxmlformats-officedocument.wordprocessingml"
PACKAGE = "http://schemas.openxmlformats.org/package/2006"

_DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n'
_PAGE = (
    '<w:sectPr><w:pgSz w:w="12240" w:h="15840"/><w:pgMar w:top="1440" w:right="1440" '
    'w:bottom="1440" w:left="1440" w:header="720" w:footer="720" w:gutter="0"/></w:sectPr>'
)
# Without this, Word opens the file in compatibility mode.
_SETTINGS = (
    '<w:compat><w:compatSetting w:name="compatibilityMode" '
    'w:uri="http://schemas.microsoft.com/office/word" w:val="15"/></w:compat>'
)


def pack(parts: Iterable[tuple[str, bytes]], *, compressed: bool = True) -> bytes:
    """No clock or system shows in the archive. If it is ``compressed``, the build of zlib does."""
    method = zipfile.ZIP_DEFLATED if compressed else zipfile.ZIP_STORED
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in parts:
            member = zipfile.ZipInfo(name)
            member.create_system = 0
            archive.writestr(member, data, method, compresslevel=1)
    return buffer.getvalue()


def new_docx(
    body: str, *, comments: str = "", numbering: str = "", compressed: bool = True
) -> bytes:
    contents = {
        "styles": _styles(), "settings": _SETTINGS, "comments": comments, "numbering": numbering,
    }  # fmt: skip
    kinds = [kind for kind, content in contents.items() if content]
    overrides = "".join(
        f'<Override PartName="/word/{name}.xml" ContentType="{CONTENT_TYPE}.{kind}+xml"/>'
        for name, kind in [("document", "document.main"), *zip(kinds, kinds, strict=True)]
    )
    parts = {
        "[Content_Types].xml": f'<Types xmlns="{PACKAGE}/content-types"><Default Extension="rels" '
        'ContentType="application/vnd.openxmlformats-package.relationships+xml"/>'
        f'<Default Extension="xml" ContentType="application/xml"/>{overrides}</Types>',
        "_rels/.rels": _relationships({"officeDocument": "word/document.xml"}),
        "word/document.xml": _root("document", f"<w:body>{body}{_PAGE}</w:body>"),
        "word/_rels/document.xml.rels": _relationships({kind: f"{kind}.xml" for kind in kinds}),
        **{f"word/{kind}.xml": _root(kind, contents[kind]) for kind in kinds},
    }
    members = ((name, (_DECLARATION + xml).encode()) for name, xml in parts.items())
    return pack(members, compressed=compressed)


@cache
def _styles() -> str:
    return files("playbook_legal.documents.word").joinpath("styles.xml").read_text("utf-8")


def _root(tag: str, content: str) -> str:
    return f"<w:{tag} {NAMESPACE}>{content}</w:{tag}>"


def _relationships(targets: dict[str, str]) -> str:
    links = "".join(
        f'<Relationship Id="rId{number}" Type="{RELATION}/{kind}" Target="{target}"/>'
        for number, (kind, target) in enumerate(targets.items(), start=1)
    )
    return f'<Relationships xmlns="{PACKAGE}/relationships">{links}</Relationships>'
