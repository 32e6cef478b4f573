"""Pictures and Word documents, made for tests."""

import io
import zipfile

from PIL import ExifTags, Image

W = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'
RELATION = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
DRAWING = "http://schemas.openxmlformats.org/drawingml/2006"


def png(width=60, height=60, colour="black"):
    output = io.BytesIO()
    Image.new("RGBA", (width, height), colour).save(output, "PNG")
    return output.getvalue()


def phone_photo(author):
    """Taken upright, and so stored on its side: the red half belongs on top."""
    image = Image.new("RGB", (4000, 3000), "blue")
    image.paste("red", (0, 0, 2000, 3000))
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Artist] = 6, author
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSLatitude] = (46.0, 12.0, 0.0)
    output = io.BytesIO()
    image.save(output, "JPEG", exif=exif, comment=author)
    return output.getvalue()


def svg(inside, attributes='viewBox="0 0 100 100"'):
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f"<svg {spaces} {attributes}>{inside}</svg>".encode()


def paragraph(*runs, style=""):
    """A run is words, or ("b", words) for bold and ("i", words) for italics."""
    xml = f'<w:pPr><w:pStyle w:val="{style}"/></w:pPr>' if style else ""
    for run in runs:
        mark, words = ("", run) if isinstance(run, str) else (f"<w:{run[0]}/>", run[1])
        xml += f'<w:r><w:rPr>{mark}</w:rPr><w:t xml:space="preserve">{words}</w:t></w:r>'
    return f"<w:p>{xml}</w:p>"


def picture_paragraph(how="embed"):
    return (
        f'<w:p><w:r><w:drawing><wp:inline xmlns:wp="{DRAWING}/wordprocessingDrawing">'
        f'<a:graphic xmlns:a="{DRAWING}/main"><a:graphicData>'
        f'<pic:pic xmlns:pic="{DRAWING}/picture">'
        f'<pic:blipFill><a:blip xmlns:r="{RELATION}" r:{how}="art"/></pic:blipFill>'
        "</pic:pic></a:graphicData></a:graphic></wp:inline></w:drawing></w:r></w:p>"
    )


def docx(*blocks, target="media/art.png", **parts):
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED) as archive:
        body = f"<w:document {W}><w:body>{''.join(blocks)}</w:body></w:document>"
        archive.writestr("word/document.xml", body)
        archive.writestr("word/media/art.png", png())
        archive.writestr(
            "word/_rels/document.xml.rels",
            '<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">'
            f'<Relationship Id="art" Type="{RELATION}/image" Target="{target}"/></Relationships>',
        )
        for name, data in parts.items():
            archive.writestr(name, data)
    return output.getvalue()
