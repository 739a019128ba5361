use std::collections::BTreeMap;
use std::io::{BufRead as _, BufReader, Read as _, Write as _};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex};

/// A status, a header line and a body.
pub type Reply = (u16, String, Vec<u8>);

/// The status of a reply that closes the connection without a word.
pub const HANG_UP: u16 = 0;

/// A request or an answer.
pub struct Message {
    /// The second word of its first line: a path, or a status.
    pub target: String,
    /// By their names in lower case.
    pub headers: BTreeMap<String, String>,
    pub body: Vec<u8>,
}

impl Message {
    pub fn read(stream: &TcpStream) -> Option<Self> {
        let mut reader = BufReader::new(stream);
        let head: Vec<String> = (&mut reader)
            .lines()
            .map_while(Result::ok)
            .take_while(|line| !line.is_empty())
            .collect();
        let pairs = head.iter().filter_map(|line| line.split_once(": "));
        let headers: BTreeMap<_, _> = pairs
            .map(|(name, value)| (name.to_lowercase(), value.to_owned()))
            .collect();
        let mut body = vec![
            0;
            headers
                .get("content-length")
                .map_or(0, |length| length.parse().unwrap())
        ];
        reader.read_exact(&mut body).ok()?;
        Some(Self {
            target: head.first()?.split(' ').nth(1)?.to_owned(),
            headers,
            body,
        })
    }
}

/// Answers on this computer from now on, and gives its address. `answer` is told that too.
pub fn listen(answer: impl Fn(&str, &Message) -> Reply + Send + 'static) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap());
    let own = url.clone();
    std::thread::spawn(move || {
        for mut stream in listener.incoming().flatten() {
            let Some((status, header, body)) =
                Message::read(&stream).map(|request| answer(&own, &request))
            else {
                continue;
            };
            if status == HANG_UP {
                continue;
            }
            let length = body.len();
            _ = write!(
                stream,
                "HTTP/1.1 {status} X\r\n{header}\r\nContent-Length: {length}\r\nConnection: close\r\n\r\n"
            );
            _ = stream.write_all(&body);
        }
    });
    url
}

/// A server of fixed replies. It answers 503 for a path that it was not given.
pub struct Server {
    pub url: String,
    replies: Arc<Mutex<BTreeMap<String, Reply>>>,
    /// The statuses of the next answers, whatever is asked for, the last first.
    failures: Arc<Mutex<Vec<u16>>>,
}

impl Server {
    pub fn start() -> Self {
        let replies = Arc::<Mutex<BTreeMap<String, Reply>>>::default();
        let known = replies.clone();
        let failures = Arc::<Mutex<Vec<u16>>>::default();
        let due = failures.clone();
        let url = listen(move |_, request| {
            let failure = |status| (status, "Retry-After: 0".to_owned(), Vec::new());
            let reply = known.lock().unwrap().get(&request.target).cloned();
            due.lock()
                .unwrap()
                .pop()
                .map(failure)
                .or(reply)
                .unwrap_or_else(|| failure(503))
        });
        Self {
            url,
            replies,
            failures,
        }
    }

    /// Answers the next requests with these statuses, in order.
    pub fn fail_next(&self, statuses: &[u16]) {
        *self.failures.lock().unwrap() = statuses.iter().rev().copied().collect();
    }

    pub fn serve(&self, path: &str, kind: &str, body: impl Into<Vec<u8>>) {
        self.replies.lock().unwrap().insert(
            path.to_owned(),
            (200, format!("Content-Type: {kind}"), body.into()),
        );
    }

    pub fn redirect(&self, path: &str, to: &str) {
        self.replies.lock().unwrap().insert(
            path.to_owned(),
            (302, format!("Location: {to}"), Vec::new()),
        );
    }

    pub fn go_down(&self) {
        self.replies.lock().unwrap().clear();
    }
}
