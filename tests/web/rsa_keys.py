"""RSA keys that all the mocks share, since making one, or checking one as it is read, costs more than most tests."""

from functools import cache

from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa


@cache
def signing_key(name):
    return rsa.generate_private_key(65537, 2048)


@cache
def pem_pair(name):
    key, pem = signing_key(name), serialization.Encoding.PEM
    private = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    public = key.public_key().public_bytes(pem, serialization.PublicFormat.SubjectPublicKeyInfo)
    return {"private": private.decode(), "public": public.decode()}


read_key = cache(serialization.load_pem_private_key)
