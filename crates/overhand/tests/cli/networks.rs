//! Fetching on a network that has its own certificates or a proxy.

use std::io::{Read as _, Write as _};
use std::net::{TcpListener, TcpStream};

use crate::support::Game;

const ANSWER: &[u8] = b"HTTP/1.1 200 OK\r\nContent-Length: 8\r\nConnection: close\r\n\r\nName\nFox";

/// Hands each connection on a port of this computer to `serve`, and gives the port.
fn listen(serve: impl Fn(TcpStream) -> std::io::Result<()> + Send + 'static) -> u16 {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = listener.local_addr().unwrap().port();
    std::thread::spawn(move || {
        for stream in listener.incoming().flatten() {
            _ = serve(stream);
        }
    });
    port
}

/// Reads a request, and answers it with a sheet of one card.
fn answer(stream: &mut (impl std::io::Read + std::io::Write)) -> std::io::Result<()> {
    let mut request = Vec::new();
    while !request.ends_with(b"\r\n\r\n") {
        let mut byte = [0];
        stream.read_exact(&mut byte)?;
        request.extend(byte);
    }
    stream.write_all(ANSWER)?;
    stream.flush()
}

/// Only on Linux does a variable say where the system keeps its certificates.
#[cfg(target_os = "linux")]
#[test]
#[expect(
    deprecated,
    reason = "the newer provider needs CMake and NASM to build on Windows"
)]
fn a_certificate_is_trusted_if_the_system_trusts_it() {
    use tokio_rustls::rustls::pki_types::{PrivateKeyDer, pem::PemObject as _};
    use tokio_rustls::rustls::{ServerConfig, ServerConnection, StreamOwned, crypto::ring};

    let key = rcgen::KeyPair::generate().unwrap();
    let certificate = rcgen::CertificateParams::new(["127.0.0.1".to_owned()])
        .unwrap()
        .self_signed(&key)
        .unwrap();
    let config = ServerConfig::builder_with_provider(ring::default_provider().into())
        .with_safe_default_protocol_versions()
        .unwrap()
        .with_no_client_auth()
        .with_single_cert(
            vec![certificate.der().clone()],
            PrivateKeyDer::from_pem_slice(key.serialize_pem().as_bytes()).unwrap(),
        );
    let config = std::sync::Arc::new(config.unwrap());
    let port = listen(move |stream| {
        answer(&mut StreamOwned::new(
            ServerConnection::new(config.clone()).unwrap(),
            stream,
        ))
    });

    let list_trusting = |certificates: &str| {
        let game = Game::empty().with("trusted/all.pem", certificates);
        let game = game.with_variable("SSL_CERT_FILE", "trusted/all.pem".into());
        game.with_variable("SSL_CERT_DIR", "trusted".into())
            .run(&format!("list https://127.0.0.1:{port}/cards.csv"))
    };
    assert_eq!(
        list_trusting(&certificate.pem()).each("/card/name"),
        ["Fox"]
    );
    // With none of the system's, the bundled certificates are asked, and they do not know this one.
    let refused = list_trusting("");
    assert!(
        refused
            .message()
            .contains("does not trust the server's certificate"),
        "{}",
        refused.report
    );
}

#[test]
fn a_socks_proxy_is_used() {
    let proxy = listen(|mut stream| {
        let mut greeting = [0; 2];
        stream.read_exact(&mut greeting)?;
        stream.read_exact(&mut vec![0; greeting[1].into()])?;
        stream.write_all(&[5, 0])?;
        // The last of these bytes is the length of the host's name, and the port follows that name.
        let mut request = [0; 5];
        stream.read_exact(&mut request)?;
        stream.read_exact(&mut vec![0; usize::from(request[4]) + 2])?;
        stream.write_all(&[5, 0, 0, 1, 127, 0, 0, 1, 0, 0])?;
        answer(&mut stream)
    });
    // Without the proxy, the sheet's own server hangs up.
    let server = listen(|_| Ok(()));
    let game = Game::empty().with_variable("ALL_PROXY", format!("socks5h://127.0.0.1:{proxy}"));
    assert_eq!(
        game.ok(&format!("list http://localhost:{server}/cards.csv"))
            .each("/card/name"),
        ["Fox"]
    );
}
