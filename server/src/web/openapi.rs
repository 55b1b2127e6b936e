//! A route is served only through its description, so the OpenAPI document leaves none out.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use axum::Router;
use axum::handler::Handler;
use axum::http::header::CONTENT_TYPE;
use axum::http::{Method, StatusCode};
use axum::routing::{MethodFilter, get, on};
use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde_json::{Value, json};
use tinfield_protocol::{ClientMessage, Refusal, ServerMessage, SpectatorMessage};

use super::Site;

const JSON: &str = "application/json";

/// What an `Authorization: Bearer` header may hold: its name, and what it is.
pub struct Bearing(&'static str, &'static str);

pub const SEAT: Bearing = Bearing("seat", "The secret of a player's or an umpire's seat.");
pub const HOST: Bearing =
    Bearing("host", "The key in the link that the server prints for its host.");
pub const AUTHOR: Bearing = Bearing("author", "The secret key under which a scenario is saved.");

/// Routes, each with what it takes and gives.
#[derive(Default)]
pub struct Api {
    router: Router<Arc<Site>>,
    routes: Vec<Route>,
}

type Shape = fn(&mut SchemaGenerator) -> Schema;

pub struct Route {
    method: Method,
    path: String,
    summary: &'static str,
    /// The ways of being let in. None are needed if it is empty.
    security: Vec<Value>,
    /// Of the path's parameters, in order. Any beyond them are strings.
    path_shapes: Vec<Shape>,
    query: Option<Shape>,
    request: Option<Content>,
    needs_body: bool,
    reply: Option<Content>,
    status: StatusCode,
}

/// A media type, and its shape if it is JSON.
type Content = (&'static str, Option<Shape>);

impl Route {
    pub fn new(method: Method, path: &str, summary: &'static str) -> Self {
        let (security, path_shapes, query, request, reply) = Default::default();
        let (path, needs_body, status) = (path.into(), true, StatusCode::NO_CONTENT);
        Self {
            method,
            path,
            summary,
            security,
            path_shapes,
            query,
            request,
            needs_body,
            reply,
            status,
        }
    }

    pub fn get(path: &str, summary: &'static str) -> Self {
        Self::new(Method::GET, path, summary)
    }

    pub fn post(path: &str, summary: &'static str) -> Self {
        Self::new(Method::POST, path, summary)
    }

    pub fn only_for(self, Bearing(name, _): Bearing) -> Self {
        Self { security: vec![json!({ name: [] })], ..self }
    }

    /// For those who are signed in.
    pub fn for_members(self) -> Self {
        Self { security: vec![json!({ "member": [] })], ..self }
    }

    /// Anyone may ask, and this opens more.
    pub fn more_for(self, Bearing(name, _): Bearing) -> Self {
        Self { security: vec![json!({}), json!({ name: [] })], ..self }
    }

    /// The type of the path's next parameter.
    pub fn of<T: JsonSchema>(mut self) -> Self {
        self.path_shapes.push(SchemaGenerator::subschema_for::<T>);
        self
    }

    /// A struct with a field for each parameter.
    pub fn query<T: JsonSchema>(self) -> Self {
        Self { query: Some(T::json_schema), ..self }
    }

    pub fn takes<T: JsonSchema>(self) -> Self {
        Self { request: Some((JSON, Some(SchemaGenerator::subschema_for::<T>))), ..self }
    }

    /// An empty file is no body at all, and is read like any other.
    pub fn takes_file(self) -> Self {
        Self { request: Some(("application/octet-stream", None)), ..self }.or_nothing()
    }

    pub fn or_nothing(self) -> Self {
        Self { needs_body: false, ..self }
    }

    pub fn gives<T: JsonSchema>(self) -> Self {
        self.gives_as::<T>(JSON)
    }

    /// As so many lines or events, each in JSON.
    pub fn gives_as<T: JsonSchema>(self, kind: &'static str) -> Self {
        let reply = Some((kind, Some(SchemaGenerator::subschema_for::<T> as Shape)));
        Self { reply, status: StatusCode::OK, ..self }
    }

    pub fn gives_file(self, kind: &'static str) -> Self {
        Self { reply: Some((kind, None)), status: StatusCode::OK, ..self }
    }

    pub fn answers(self, status: StatusCode) -> Self {
        Self { status, ..self }
    }

    fn parameters(&self, shapes: &mut SchemaGenerator) -> Vec<Value> {
        let mut parameters = Vec::new();
        let names = self.path.split('/').filter_map(|it| it.strip_prefix('{')?.strip_suffix('}'));
        for (index, name) in names.enumerate() {
            let schema =
                self.path_shapes.get(index).map_or(String::json_schema as Shape, |it| *it)(shapes);
            parameters
                .push(json!({ "name": name, "in": "path", "required": true, "schema": schema }));
        }
        let query = self.query.map(|shape| shape(shapes).to_value()).unwrap_or_default();
        for (name, schema) in query["properties"].as_object().into_iter().flatten() {
            let required = query["required"].as_array().is_some_and(|it| it.contains(&json!(name)));
            parameters.push(
                json!({ "name": name, "in": "query", "required": required, "schema": schema }),
            );
        }
        parameters
    }

    fn describe(&self, shapes: &mut SchemaGenerator) -> Value {
        let parameters = self.parameters(shapes);
        let mut content = |(kind, shape): Content| match shape {
            Some(shape) => json!({ kind: { "schema": shape(shapes) } }),
            None => json!({ kind: {} }),
        };
        let mut done = json!({ "description": "Done." });
        if let Some(reply) = self.reply {
            done["content"] = content(reply);
        }
        let words = self.path.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty());
        let mut operation = json!({
            "operationId": words.fold(self.method.as_str().to_lowercase(), |id, it| id + "_" + it),
            "summary": self.summary,
            "security": self.security,
            "parameters": parameters,
            "responses": {
                self.status.as_str(): done,
                "default": { "$ref": "#/components/responses/Refused" },
            },
        });
        if let Some(request) = self.request {
            operation["requestBody"] =
                json!({ "required": self.needs_body, "content": content(request) });
        }
        operation
    }
}

impl Api {
    pub fn route<T: 'static>(mut self, route: Route, handler: impl Handler<T, Arc<Site>>) -> Self {
        let method = MethodFilter::try_from(route.method.clone()).expect("a usual method");
        self.router = self.router.route(&route.path, on(method, handler));
        self.routes.push(route);
        self
    }

    pub fn merge(mut self, other: Self) -> Self {
        self.routes.extend(other.routes);
        Self { router: self.router.merge(other.router), ..self }
    }

    pub fn layered(self, add: impl FnOnce(Router<Arc<Site>>) -> Router<Arc<Site>>) -> Self {
        Self { router: add(self.router), ..self }
    }

    pub fn under(mut self, prefix: &str) -> Self {
        self.routes.iter_mut().for_each(|route| route.path.insert_str(0, prefix));
        self.layered(|router| Router::new().nest(prefix, router))
    }

    /// The routes, and the document of them.
    pub fn into_router(self, cookie: String) -> Router<Arc<Site>> {
        let routes = self.routes;
        let text = Arc::new(LazyLock::new(move || document(&routes, &cookie).to_string()));
        let serve = async move || ([(CONTENT_TYPE, JSON)], String::clone(&text));
        self.router.route("/api/openapi.json", get(serve))
    }
}

fn document(routes: &[Route], cookie: &str) -> Value {
    let settings = SchemaSettings::draft2020_12();
    let mut shapes =
        settings.with(|it| it.definitions_path = "/components/schemas".into()).into_generator();
    let mut paths = BTreeMap::<_, BTreeMap<_, _>>::new();
    for route in routes {
        let methods = paths.entry(&route.path).or_default();
        methods.insert(route.method.as_str().to_lowercase(), route.describe(&mut shapes));
    }
    let bearings = [SEAT, HOST, AUTHOR].map(|Bearing(name, what)| {
        (name, json!({ "type": "http", "scheme": "bearer", "description": what }))
    });
    let mut schemes = BTreeMap::from(bearings);
    let description = "The cookie that signing in sets. Its name differs from club to club.";
    let member =
        json!({ "type": "apiKey", "in": "cookie", "name": cookie, "description": description });
    schemes.insert("member", member);
    let refusal = shapes.subschema_for::<Refusal>();
    let socket = json!({
        "client": shapes.subschema_for::<ClientMessage>(),
        "server": shapes.subschema_for::<ServerMessage>(),
        "spectator": shapes.subschema_for::<SpectatorMessage>(),
    });
    json!({
        "openapi": "3.1.0",
        "info": {
            "title": "Tinfield",
            "version": env!("CARGO_PKG_VERSION"),
            "description": "A battle is played over the websocket at api/socket, whose messages \
                are under x-socket. docs/protocol.md says in what order they come.",
        },
        // Relative to this document, so that it holds under a path prefix.
        "servers": [{ "url": ".." }],
        "paths": paths,
        "x-socket": socket,
        "components": {
            "schemas": shapes.take_definitions(true),
            "securitySchemes": schemes,
            "responses": {
                "Refused": {
                    "description": "Nothing was changed.",
                    "content": { JSON: { "schema": refusal } },
                },
            },
        },
    })
}
