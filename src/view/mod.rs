//! A report or a trace as terminal text, HTML or JSON.
