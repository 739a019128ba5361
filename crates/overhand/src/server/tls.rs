//! HTTPS with a certificate of our own, since WebXR exists only on a secure page. The same port still answers plain HTTP.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use overhand_problem::Problem;
use rcgen::{CertificateParams, DnType, KeyPair};
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::TcpStream;
use tokio::task::JoinSet;
use tokio_rustls::TlsAcceptor;
use tokio_rustls::rustls::ServerConfig;
use tokio_rustls::rustls::crypto::ring;
use tokio_rustls::rustls::pki_types::pem::PemObject as _;
use tokio_rustls::rustls::pki_types::{CertificateDer, PrivateKeyDer};

use super::{cannot_serve, messages, system_failure};

/// The first byte of a TLS connection, which starts no HTTP request.
const HANDSHAKE: u8 = 22;
const HANDSHAKE_TIMEOUT: Duration = Duration::from_secs(20);

/// A certificate with its key.
#[derive(Clone)]
pub(super) struct Identity(TlsAcceptor);

impl Identity {
    /// The identity for an address. It is kept from run to run, so that a browser which has accepted it asks no more.
    pub fn of(address: IpAddr) -> Result<Self, Problem> {
        let name = format!("table-{address}.pem");
        let fresh = Self::new_pem(address).map_err(system_failure)?;
        let kept = overhand_store::kept_secret(&name, &fresh, |kept| Self::read(kept).is_some());
        Self::read(&kept).ok_or_else(|| cannot_serve(messages::unreadable_certificate()))
    }

    /// A new self-signed certificate, followed by its key.
    fn new_pem(address: IpAddr) -> Result<String, rcgen::Error> {
        let mut parameters = CertificateParams::new([address.to_string(), "localhost".to_owned()])?;
        parameters
            .distinguished_name
            .push(DnType::CommonName, "Overhand table");
        let key = KeyPair::generate()?;
        Ok(parameters.self_signed(&key)?.pem() + &key.serialize_pem())
    }

    #[expect(
        deprecated,
        reason = "the newer provider needs CMake and NASM to build on Windows"
    )]
    fn read(pem: &str) -> Option<Self> {
        let certificate = CertificateDer::from_pem_slice(pem.as_bytes()).ok()?;
        let key = PrivateKeyDer::from_pem_slice(pem.as_bytes()).ok()?;
        let config = ServerConfig::builder_with_provider(ring::default_provider().into())
            .with_safe_default_protocol_versions()
            .ok()?
            .with_no_client_auth()
            .with_single_cert(vec![certificate], key)
            .ok()?;
        Some(Self(Arc::new(config).into()))
    }

    /// Makes the handshake if the client begins one, and else leaves the connection plain.
    async fn greet(self, stream: TcpStream) -> Option<Stream> {
        let mut first_byte = [0];
        stream.peek(&mut first_byte).await.ok()?;
        if first_byte != [HANDSHAKE] {
            return Some(Box::new(stream));
        }
        let secured = self.0.accept(stream).await.ok()?;
        Some(Box::new(secured))
    }
}

type Stream = Box<dyn Connection>;

/// A connection, with or without TLS.
pub(super) trait Connection: AsyncRead + AsyncWrite + Send + Unpin {}

impl<T: AsyncRead + AsyncWrite + Send + Unpin> Connection for T {}

/// Accepts both HTTPS and plain HTTP.
pub(super) struct Listener<L: axum::serve::Listener> {
    plain: L,
    identity: Identity,
    /// The handshakes that are under way. Each runs by itself, so that a slow one keeps nobody waiting.
    greetings: JoinSet<Option<(Stream, L::Addr)>>,
}

impl<L: axum::serve::Listener> Listener<L> {
    pub fn new(plain: L, identity: Identity) -> Self {
        Self {
            plain,
            identity,
            greetings: JoinSet::new(),
        }
    }
}

impl<L: axum::serve::Listener<Io = TcpStream, Addr: 'static>> axum::serve::Listener
    for Listener<L>
{
    type Io = Stream;
    type Addr = L::Addr;

    async fn accept(&mut self) -> (Self::Io, Self::Addr) {
        loop {
            tokio::select! {
                (stream, address) = self.plain.accept() => {
                    let greeting = self.identity.clone().greet(stream);
                    self.greetings.spawn(async {
                        let in_time = tokio::time::timeout(HANDSHAKE_TIMEOUT, greeting).await.ok()?;
                        Some((in_time?, address))
                    });
                }
                Some(outcome) = self.greetings.join_next() => {
                    if let Ok(Some(connection)) = outcome {
                        return connection;
                    }
                }
            }
        }
    }

    fn local_addr(&self) -> std::io::Result<Self::Addr> {
        self.plain.local_addr()
    }
}
