"""Taking an erased person's names and numbers out of answers that were imported from another tool."""

from collections.abc import Callable
from dataclasses import asdict, replace
from typing import Any

import numpy as np

from pathloom.engine.surveys.dataset import Variable
from pathloom.web.evidence.models import Upload
from pathloom.web.evidence.recipes import Recipe, pack_table, unpack_table

Unname = Callable[[Any], Any]


def unname_upload(upload: Upload, unname: Unname) -> None:
    """Every row stays: a cell that names her may be somebody else's answer about her."""
    if not upload.table:
        return
    table = unpack_table(upload.table)
    dataset = replace(table.dataset, variables=tuple(_variable(each, unname) for each in table.dataset.variables))
    about = {"guess": _recipe(table.guess, unname), "unread": unname(table.unread), "doubtful": table.doubtful}
    upload.table = pack_table(dataset, about)
    upload.recipe = upload.recipe and _recipe(Recipe.from_data(upload.recipe), unname)
    upload.save(update_fields=["table", "recipe"])


def _variable(variable: Variable, unname: Unname) -> Variable:
    if variable.is_numeric:
        whole = np.unique(variable.values[variable.values == np.round(variable.values)]).tolist()
        hers = [each for each in whole if unname(text := f"{each:.15g}") != text]
        values = np.where(np.isin(variable.values, hers), np.nan, variable.values)
    else:
        values = np.array(unname(variable.values.tolist()), dtype=object)
    levels = tuple(dict.fromkeys(unname(list(variable.levels))))
    return replace(variable, values=values, levels=levels, value_labels=unname(dict(variable.value_labels)))


def _recipe(recipe: Recipe, unname: Unname) -> dict[str, Any]:
    uses = [replace(use, words={unname(word): number for word, number in use.words.items()}) for use in recipe.uses]
    return asdict(replace(recipe, uses=uses))
