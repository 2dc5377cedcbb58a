"""Pieces of WordprocessingML that the tests of reading and of redlines share."""

from tests.documents.samples import paragraph, run

MATH = 'xmlns:m="http://schemas.openxmlformats.org/officeDocument/2006/math"'
LINKS = 'xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships"'
SUPERSCRIPT = '<w:vertAlign w:val="superscript"/>'
SEPARATOR = "<w:rPr><w:vanish/><w:specVanish/></w:rPr>"
NOTE = '<w:r><w:footnoteReference w:id="7"/></w:r>'
NOTES = f'<w:footnote w:id="7">{paragraph("Subject to tax.")}</w:footnote>'
STATES = '<w:listEntry w:val="Texas"/><w:listEntry w:val="Delaware"/>'


def field(code, result=None, form=""):
    mark = '<w:r><w:fldChar w:fldCharType="{}">{}</w:fldChar></w:r>'.format
    shown = "" if result is None else mark("separate", "") + run(result)
    opening = mark("begin", form and f"<w:ffData>{form}</w:ffData>")
    return f"{opening}<w:r><w:instrText>{code}</w:instrText></w:r>{shown}{mark('end', '')}"


def simple_field(code, result=""):
    return f"<w:fldSimple w:instr='{code}'>{result and run(result)}</w:fldSimple>"


def control(content, properties=""):
    return f"<w:sdt><w:sdtPr>{properties}</w:sdtPr><w:sdtContent>{content}</w:sdtContent></w:sdt>"


def table(*rows, properties=""):
    cells = ("".join(f"<w:tc>{paragraph(cell)}</w:tc>" for cell in row) for row in rows)
    content = "".join(f"<w:tr>{row}</w:tr>" for row in cells)
    return f"<w:tbl><w:tblPr>{properties}</w:tblPr>{content}</w:tbl>"


def text_box(content):
    box = f"<w:txbxContent>{content}</w:txbxContent>"
    return (
        f"<w:r><mc:AlternateContent><mc:Choice><w:drawing>{box}</w:drawing></mc:Choice>"
        f"<mc:Fallback><w:pict>{box}</w:pict></mc:Fallback></mc:AlternateContent></w:r>"
    )


def ruby(base, guide):
    return (
        f"<w:r><w:ruby><w:rt>{run(guide)}</w:rt><w:rubyBase>{run(base)}</w:rubyBase></w:ruby></w:r>"
    )


def style(name, look="", extra="", attributes=""):
    return f'<w:style w:styleId="{name}" {attributes}>{extra}<w:rPr>{look}</w:rPr></w:style>'
