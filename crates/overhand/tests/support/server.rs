use std::collections::BTreeMap;
use std::io::{BufRead as _, BufReader, Write as _};
use std::net::TcpListener;
use std::sync::{Arc, Mutex};

/// A header line and a body, by path.
type Replies = BTreeMap<String, (u16, String, Vec<u8>)>;

/// A web server on this computer. It answers 503 for a path that it was not given.
pub struct Server {
    pub url: String,
    replies: Arc<Mutex<Replies>>,
}

impl Server {
    pub fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let server = Self { url: format!("http://{}", listener.local_addr().unwrap()), replies: Arc::default() };
        let replies = server.replies.clone();
        std::thread::spawn(move || {
            for mut stream in listener.incoming().flatten() {
                let lines = BufReader::new(&stream).lines().map_while(Result::ok);
                let head: Vec<String> = lines.take_while(|line| !line.is_empty()).collect();
                let path = head.first().and_then(|line| line.split(' ').nth(1)).unwrap_or_default();
                let reply = replies.lock().unwrap().get(path).cloned();
                let (status, header, body) = reply.unwrap_or((503, "Retry-After: 1".to_owned(), Vec::new()));
                let length = body.len();
                _ = write!(
                    stream,
                    "HTTP/1.1 {status} X\r\n{header}\r\nContent-Length: {length}\r\nConnection: close\r\n\r\n"
                );
                _ = stream.write_all(&body);
            }
        });
        server
    }

    pub fn serve(&self, path: &str, kind: &str, body: impl Into<Vec<u8>>) {
        self.replies.lock().unwrap().insert(path.to_owned(), (200, format!("Content-Type: {kind}"), body.into()));
    }

    pub fn redirect(&self, path: &str, to: &str) {
        self.replies.lock().unwrap().insert(path.to_owned(), (302, format!("Location: {to}"), Vec::new()));
    }

    pub fn go_down(&self) {
        self.replies.lock().unwrap().clear();
    }
}
