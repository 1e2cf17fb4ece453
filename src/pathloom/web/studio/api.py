"""What other apps use of the studio."""

from pathloom.web.studio.asking import add_files, ask_for_graph, ask_for_starters, change_file, remove_file
from pathloom.web.studio.files import files_of, shared_notes
from pathloom.web.studio.jobs import run_studio
from pathloom.web.studio.known import survivor_of
from pathloom.web.studio.models import (
    CONTRIBUTED,
    FileStatus,
    Proposal,
    ProposalKind,
    ProposedUnit,
    SourceFile,
    Studio,
    Verdict,
)
from pathloom.web.studio.proposals import Contribution, Doubt, Finding, finding_of, keep_edits, proposal_for
from pathloom.web.studio.questions import add_suggested, questions_of
from pathloom.web.studio.starters import approve_drafts, discard_drafts

__all__ = [
    "CONTRIBUTED",
    "Contribution",
    "Doubt",
    "FileStatus",
    "Finding",
    "Proposal",
    "ProposalKind",
    "ProposedUnit",
    "SourceFile",
    "Studio",
    "Verdict",
    "add_files",
    "add_suggested",
    "approve_drafts",
    "ask_for_graph",
    "ask_for_starters",
    "change_file",
    "discard_drafts",
    "files_of",
    "finding_of",
    "keep_edits",
    "proposal_for",
    "questions_of",
    "remove_file",
    "run_studio",
    "shared_notes",
    "survivor_of",
]
