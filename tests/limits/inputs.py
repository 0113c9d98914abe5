"""Small files that claim to be large, in each binary format."""

import base64
import gzip
import hashlib
import struct
import zipfile
import zlib

UTF8_FLAG = 0x800


def png(width, height, rows=1):
    """One bit to a pixel, so that even the largest picture takes little."""
    def chunk(name, body):
        checksum = struct.pack(">I", zlib.crc32(name + body))
        return struct.pack(">I", len(body)) + name + body + checksum

    row = b"\0" + b"\xff" * ((width + 7) // 8)
    return (b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", struct.pack(">II2B3x", width, height, 1, 3))
            + chunk(b"PLTE", bytes(6)) + chunk(b"IDAT", zlib.compress(row * rows))
            + chunk(b"IEND", b""))


def pcx(width, height):
    header = struct.pack("<4B6H48x2B2H", 10, 5, 1, 8, 0, 0, width - 1, height - 1, 72, 72, 0, 1,
                         width + width % 2, 1)
    return header.ljust(128, b"\0") + b"\1" * 64 + b"\x0c" + bytes(768)


def iff_chunk(name, body):
    return name + struct.pack(">I", len(body)) + body + bytes(len(body) % 2)


def iff(width, height, kind=b"ILBM"):
    header = struct.pack(">4H4BH2B2H", width, height, 0, 0, 8, 0, 1, 0, 0, 1, 1, width, height)
    return iff_chunk(b"FORM", kind + iff_chunk(b"BMHD", header) + iff_chunk(b"CMAP", bytes(768))
                     + iff_chunk(b"BODY", b"\x81\x01" * 8))


def pbm(width, height):
    return iff(width, height, b"PBM ")


def tga(width, height):
    return struct.pack("<3B5x4H2B", 0, 0, 10, 0, 0, width, height, 24, 0) + b"\xff\1\2\3" * 8


def bmp(width, height):
    return (struct.pack("<2sI4xI", b"BM", 118, 54)
            + struct.pack("<3I2H24x", 40, width, height, 1, 24) + bytes(64))


def pack(kind, chunks, version=1):
    """A packed file of Great Nations, with a checksum that is right."""
    body = kind + iff_chunk(b"VERS", struct.pack(">I", version))
    body += b"".join(iff_chunk(*chunk) for chunk in chunks)
    signed = b"FORM" + struct.pack(">I", len(body) + 40) + body + b"CSUM" + struct.pack(">I", 32)
    return signed + hashlib.sha256(signed).digest()


def gnm(width, height, name=b"Isle", cells=16):
    return pack(b"RWGM", [(b"NAME", struct.pack(">I", len(name)) + name),
                          (b"SIZE", struct.pack(">2H", width, height)), (b"CMAP", bytes(768)),
                          (b"GRND", bytes(cells)), (b"OVER", b""), (b"XTRA", b"")])


def fpge_set(width, height):
    return (bytes(101) + struct.pack("<2H", width - 1, height - 1)).ljust(200, b"\0")


def ctp2map(width, height):
    return f"Rulewright ctp2 map 1\nsize {width} {height}\nterrain\n1 1\n".encode()


def unciv_map(text):
    return base64.b64encode(gzip.compress(text, 1))


def write_zip(path, files, claimed=None):
    """With `claimed`, the directory gives that as the size of each file."""
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
        for entry in archive.filelist if claimed is not None else []:
            entry.file_size = claimed

    with open(path, "r+b") as file:
        for entry in archive.filelist:
            file.seek(entry.header_offset + 22)
            file.write(struct.pack("<I", entry.file_size))


def raw_zip(entries, flags=0):
    """An archive of stored files, from pairs of a name in any bytes and contents."""
    files, directory = bytearray(), bytearray()
    for name, data in entries:
        shared = struct.pack("<5H3I2H", 20, flags, 0, 0, 33, zlib.crc32(data), len(data), len(data),
                             len(name), 0)
        directory += b"PK\1\2\x14\0" + shared + struct.pack("<10xI", len(files)) + name
        files += b"PK\3\4" + shared + name + data
    count = min(len(entries), 0xffff)
    return bytes(files + directory
                 + struct.pack("<4s4x2H2I2x", b"PK\5\6", count, count, len(directory), len(files)))
