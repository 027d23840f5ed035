//! From a path or pasted code to a report: which problem, which language, then the check.
