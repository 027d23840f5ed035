//! How a lesson says that its input is a grid or a graph.

use std::fmt::Display;

use serde::Serialize;

#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Drawing {
    /// Top row first. Rows may differ in length, as a triangle's do.
    Grid(Vec<Vec<String>>),
    /// A tree is a graph too.
    Graph { nodes: Vec<String>, edges: Vec<Vec<String>>, directed: bool },
}

fn texts(items: impl IntoIterator<Item: Display>) -> Vec<String> {
    items.into_iter().map(|item| item.to_string()).collect()
}

impl Drawing {
    pub fn grid(rows: impl IntoIterator<Item: IntoIterator<Item: Display>>) -> Drawing {
        Drawing::Grid(rows.into_iter().map(texts).collect())
    }

    pub fn letters(rows: &[String]) -> Drawing {
        Drawing::grid(rows.iter().map(|row| row.chars()))
    }

    /// An edge is `[from, to]` or `[from, to, label]`. The first node is the start or the root.
    pub fn graph(
        nodes: impl IntoIterator<Item: Display>,
        edges: impl IntoIterator<Item: IntoIterator<Item: Display>>,
    ) -> Drawing {
        Drawing::Graph {
            nodes: texts(nodes),
            edges: edges.into_iter().map(texts).collect(),
            directed: false,
        }
    }

    pub fn directed(mut self) -> Drawing {
        if let Drawing::Graph { directed, .. } = &mut self {
            *directed = true;
        }
        self
    }
}
