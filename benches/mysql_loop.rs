//! The baseline for the SQL search: a bare client that loads rows and runs two queries.
//!
//! `cargo bench --bench mysql_loop -- SOCKET SCHEMA QUERY CASES` prints the cases a second. The
//! last three are files: one `CREATE TABLE T`, a query, and the output of `banrye cases`.

use std::error::Error;
use std::fs::read_to_string;
use std::time::Instant;

use mysql::prelude::Queryable;
use mysql::{Conn, OptsBuilder, Row};
use serde_json::{Map, Value};

fn main() -> Result<(), Box<dyn Error>> {
    let args: Vec<String> = std::env::args().skip(1).filter(|it| it != "--bench").collect();
    let [socket, schema, query, cases] = args.as_slice() else {
        println!("benches/run.py runs this one.");
        return Ok(());
    };
    let (schema, query) = (read_to_string(schema)?, read_to_string(query)?);
    let table = schema.split(' ').nth(2).ok_or("no table")?;
    let load = |line: &str| -> Result<String, Box<dyn Error>> {
        let [rows]: [Vec<Map<String, Value>>; 1] = serde_json::from_str(line)?;
        let names: Vec<&str> = rows[0].keys().map(String::as_str).collect();
        let values = |row: &Map<_, _>| row.values().map(Value::to_string).collect::<Vec<_>>();
        let rows: Vec<String> = rows.iter().map(|row| values(row).join(",")).collect();
        let (names, rows) = (names.join(","), rows.join("),("));
        Ok(format!("DELETE FROM {table}; INSERT INTO {table} ({names}) VALUES ({rows})"))
    };
    let loads: Vec<String> = read_to_string(cases)?.lines().map(load).collect::<Result<_, _>>()?;

    let mut client = Conn::new(OptsBuilder::new().socket(Some(socket)).user(Some("root")))?;
    client.query_drop("DROP DATABASE IF EXISTS bare; CREATE DATABASE bare; USE bare")?;
    client.query_drop(&schema)?;
    let (began, mut found) = (Instant::now(), 0);
    for load in &loads {
        client.query_drop(load)?;
        for _ in 0..2 {
            found += client.query::<Row, _>(&query)?.len();
        }
    }
    assert!(found > 0, "no rows were loaded");
    println!("{}", loads.len() as f64 / began.elapsed().as_secs_f64());
    Ok(())
}
