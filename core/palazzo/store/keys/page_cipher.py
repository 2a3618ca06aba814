"""Decrypting single pages for salvage, since SQLCipher reads nothing more once one page has failed its check.

The format is that of SQLCipher 4: https://www.zetetic.net/sqlcipher/design/.
"""

import hashlib
import hmac

from cryptography.hazmat.primitives.ciphers import Cipher, algorithms, modes

from palazzo.store.keys.key_file import KEY_BYTES, SALT_BYTES

_IV_BYTES, _MAC_BYTES = 16, 64
_FIRST_BYTES = b"SQLite format 3\0"  # In the file, the salt stands in their place.


class PageCipher:
    def __init__(self, key: bytes) -> None:
        self._aes = algorithms.AES(key[:KEY_BYTES])
        mac_salt = bytes(byte ^ 0x3A for byte in key[KEY_BYTES:])
        self._mac_key = hashlib.pbkdf2_hmac("sha512", key[:KEY_BYTES], mac_salt, 2, KEY_BYTES)

    def decrypted(self, page: bytes, number: int) -> bytes:
        """The page without its reserved end. Raises `ValueError` if a byte of it has changed."""
        signed, mac = page[SALT_BYTES if number == 1 else 0 : -_MAC_BYTES], page[-_MAC_BYTES:]
        if not hmac.compare_digest(mac, hmac.digest(self._mac_key, signed + number.to_bytes(4, "little"), "sha512")):
            raise ValueError("the page was changed")
        plain = Cipher(self._aes, modes.CBC(signed[-_IV_BYTES:])).decryptor().update(signed[:-_IV_BYTES])
        return _FIRST_BYTES + plain if number == 1 else plain
