//! What a route is, and how the table of routes becomes the page's client.

use std::marker::PhantomData;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::{Config, TS};

/// The HTTP method of a route.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Method {
    /// Reads something.
    Get,
    /// Changes something, or asks a question that is too long for an address.
    Post,
}

/// One route. The server's handler and the page's client both take their types from it.
pub struct Route<Path, Query, Body, Reply> {
    /// The HTTP method.
    pub method: Method,
    /// The address after the token. `{name}` stands for one step of it, and `{*name}` for all the rest.
    pub path: &'static str,
    pub(super) types: PhantomData<fn(Path, Query, Body) -> Reply>,
}

/// Stands for the parameters of a path or a query that has none. A route that has no body takes `()`.
#[derive(Deserialize, TS)]
pub struct Nothing {}

/// A JSON schema. The page has this type from its JSON editor's library.
#[derive(Serialize, TS)]
#[ts(rename = "JSONSchema")]
pub struct JsonSchema(pub Value);

/// A body or a reply that is not JSON, such as a picture. It has the name of the browser's type.
#[derive(TS)]
pub struct Blob;

/// The reply of a route that opens a WebSocket, on which the server sends each `Message` as JSON.
#[derive(TS)]
pub struct Socket<Message>(pub Message);

/// A route with its types named as TypeScript names them.
pub struct Description {
    /// The HTTP method.
    pub method: Method,
    /// As in [`Route::path`].
    pub path: &'static str,
    name: &'static str,
    documentation: &'static str,
    query: Option<String>,
    body: String,
    reply: String,
}

impl<Path, Query: TS, Body: TS, Reply: TS> Route<Path, Query, Body, Reply> {
    pub(super) fn describe(&self, name: &'static str, documentation: &'static str) -> Description {
        let config = Config::new();
        let has_query = Query::name(&config) != Nothing::name(&config);
        Description {
            method: self.method,
            path: self.path,
            name,
            documentation,
            query: has_query.then(|| Query::name(&config)),
            body: Body::name(&config),
            reply: Reply::name(&config),
        }
    }
}

impl Description {
    /// The route as a member of the page's `routes`: a function that gives its address, marked with its types.
    pub(super) fn typescript(&self) -> String {
        let mut parameters = Vec::new();
        let mut steps = Vec::new();
        for step in self.path.split('/') {
            let name = step.trim_matches(['{', '*', '}']);
            if step.starts_with("{*") {
                parameters.push(format!("{name}: string"));
                steps.push(format!("${{encodePath({name})}}"));
            } else if step.starts_with('{') {
                parameters.push(format!("{name}: string | number"));
                steps.push(format!("${{encodeURIComponent({name})}}"));
            } else {
                steps.push(step.to_owned());
            }
        }
        let mut address = format!("`{}`", steps.join("/"));
        if let Some(query) = &self.query {
            parameters.push(format!("query: {query}"));
            address = format!("withQuery({address}, query)");
        }
        format!(
            "  /**{documentation} */\n  {name}: ({parameters}) => {address} as {marker},\n",
            documentation = self.documentation,
            name = camel_case(self.name),
            parameters = parameters.join(", "),
            marker = self.marker(),
        )
    }

    /// The TypeScript type that tells `get` and `post` what the route takes and gives.
    fn marker(&self) -> String {
        match self.method {
            Method::Get => format!("Get<{}>", self.reply),
            Method::Post => format!("Post<{}, {}>", self.body, self.reply),
        }
    }

    /// The TypeScript of the types that the route has.
    pub(super) fn types(&self) -> impl Iterator<Item = &String> {
        self.query.iter().chain([&self.body, &self.reply])
    }
}

/// Turns `HUD_PREVIEW` into `hudPreview`.
fn camel_case(constant: &str) -> String {
    let mut name = String::new();
    for word in constant.split('_') {
        if name.is_empty() {
            name += &word.to_lowercase();
        } else {
            name += &word[..1];
            name += &word[1..].to_lowercase();
        }
    }
    name
}

/// Declares a constant for each route, and `all`, which lists them.
macro_rules! routes {
    ($(
        $(#[doc = $documentation:literal])+
        $name:ident = $method:ident $address:literal
            $(, path: $path:ty)? $(, query: $query:ty)? $(, body: $body:ty)? => $reply:ty;
    )+) => {
        $(
            $(#[doc = $documentation])+
            pub const $name: Route<
                routes!(@first $($path,)? Nothing),
                routes!(@first $($query,)? Nothing),
                routes!(@first $($body,)? ()),
                $reply,
            > = Route {
                method: Method::$method,
                path: $address,
                types: std::marker::PhantomData,
            };
        )+

        /// Every route, in the order of the table.
        pub fn all() -> Vec<Description> {
            vec![$($name.describe(stringify!($name), concat!($($documentation),+))),+]
        }
    };
    (@first $type:ty $(, $default:ty)?) => { $type };
}

pub(super) use routes;
