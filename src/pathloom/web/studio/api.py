"""What other apps use of the studio."""

from pathloom.web.studio.models import Proposal, ProposalKind, ProposedUnit, Verdict
from pathloom.web.studio.proposals import Finding, finding_of, proposal_for

__all__ = ["Finding", "Proposal", "ProposalKind", "ProposedUnit", "Verdict", "finding_of", "proposal_for"]
