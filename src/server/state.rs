//! The server's whole state.

use std::rc::Rc;

use super::{Request, Resource, Response, Status};
use crate::schema::Type;
use crate::value::Value;

/// An API server with its store and clock. Clones are cheap and share what neither changes.
#[derive(Clone, Debug, Default)]
pub struct Server {
    now: i64,
}

/// A server as plain data, for a save.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Parts {
    /// Every stored object.
    pub objects: Vec<Value>,
    /// The clock, in seconds since the Unix epoch.
    pub now: i64,
    /// The latest resource version.
    pub revision: u64,
    /// How many UIDs and names have been generated.
    pub generated: u64,
}

/// What `kubectl get` prints.
#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    /// The columns, `NAME` included.
    pub columns: Vec<TableColumn>,
    /// For each object, one cell a column.
    pub rows: Vec<Vec<String>>,
}

/// A column of a [`Table`].
#[derive(Clone, Debug, PartialEq)]
pub struct TableColumn {
    /// The heading as printed.
    pub name: String,
    /// Whether only `-o wide` shows it.
    pub wide: bool,
}

impl Server {
    /// A fresh cluster.
    pub fn new() -> Server {
        Server::default()
    }

    /// Answers one request.
    pub fn handle(&mut self, _request: &Request) -> Response {
        Response { code: 501, body: Err(Status::not_simulated("this request")), warnings: Vec::new(), trace: None }
    }

    /// The clock, in seconds since the Unix epoch.
    pub fn now(&self) -> i64 {
        self.now
    }

    /// Moves the clock on.
    pub fn advance(&mut self, seconds: i64) {
        self.now += seconds;
    }

    /// The latest resource version, which every stored write raises.
    pub fn revision(&self) -> u64 {
        0
    }

    /// Discovery: every kind at every version, groups in the server's order and a group's preferred version first.
    pub fn resources(&self) -> Rc<[Rc<Resource>]> {
        Rc::default()
    }

    /// The resource that serves a manifest's `apiVersion` and `kind`.
    pub fn resource(&self, _api_version: &str, _kind: &str) -> Option<Rc<Resource>> {
        None
    }

    /// The type of a resource's objects; schemaless if it has none.
    pub fn type_of(&self, _resource: &Resource) -> Rc<Type> {
        Rc::new(Type::ANY.clone())
    }

    /// The table of these objects of one resource, or of their `Scale`s.
    pub fn table(&self, _resource: &Resource, _objects: &[Value]) -> Table {
        Table { columns: Vec::new(), rows: Vec::new() }
    }

    /// Every stored object with its resource, for the screen.
    pub fn objects(&self) -> Vec<(Rc<Resource>, Value)> {
        Vec::new()
    }

    /// Stores a pasted live object as it is, and gives it as stored.
    pub fn seed(&mut self, object: &Value) -> Result<Value, Status> {
        Ok(object.clone())
    }

    /// Serves a kind that has no CRD, with no schema.
    pub fn assume_schemaless(&mut self, _api_version: &str, _kind: &str) -> Result<Rc<Resource>, Status> {
        Err(Status::not_simulated("this kind"))
    }

    /// The state as plain data.
    pub fn to_parts(&self) -> Parts {
        Parts::default()
    }

    /// A server from plain data, which may come from anywhere.
    pub fn from_parts(_parts: &Parts) -> Result<Server, Status> {
        Ok(Server::new())
    }
}
