"""The application: everything that stands on the encoders and the engine."""

import sat.support.backend  # noqa: F401 - the back end must be chosen first
