"""The storage that PATHLOOM_STORAGE names, as Django's settings describe it."""

import re
from collections.abc import Mapping
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from pathloom.errors import InputError

DISK = "pathloom.web.storage.disk.Disk"
BUCKET = "pathloom.web.storage.bucket.Bucket"


def read_storage(environment: Mapping[str, str]) -> dict[str, Any]:
    """With no options, it is MEDIA_ROOT."""
    typed = environment.get("PATHLOOM_STORAGE", "").strip()
    if not typed:
        return {"BACKEND": DISK}
    if found := re.fullmatch(r"(?i:s3)://([\w.-]{3,255})((?:/+\w[\w.-]*)*)/*", typed, re.ASCII):
        if not find_spec("storages"):
            raise InputError("PATHLOOM_STORAGE names a bucket, which needs: pip install 'pathloom[s3]'")
        prefix = "/".join(filter(None, found[2].split("/")))
        return {"BACKEND": BUCKET, "OPTIONS": {"bucket_name": found[1], "location": prefix}}
    if not (folder := Path(typed).expanduser()).is_absolute():
        raise InputError(
            "PATHLOOM_STORAGE: give a folder's full path, as in /mnt/pathloom, or a bucket, as in s3://bucket/prefix. "
            "A bucket's server goes in AWS_ENDPOINT_URL, and its keys in AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY."
        )
    return {"BACKEND": DISK, "OPTIONS": {"location": str(folder)}}
