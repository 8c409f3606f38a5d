//! Listening sockets.

use std::{
    io,
    net::{Ipv4Addr, Ipv6Addr, SocketAddr},
    time::Duration,
};

use tokio::{
    net::{TcpListener, TcpSocket, TcpStream},
    time::sleep,
};

/// `[::]` stands for every address: IPv4 too, whatever the system's default, and IPv4 alone where there is no IPv6.
pub fn bind(flag: &str, address: SocketAddr) -> Result<(TcpListener, SocketAddr), String> {
    let listen = || {
        let (socket, address) = match address.is_ipv6().then(TcpSocket::new_v6) {
            None => (TcpSocket::new_v4()?, address),
            Some(Err(_)) if address.ip() == Ipv6Addr::UNSPECIFIED => {
                (TcpSocket::new_v4()?, (Ipv4Addr::UNSPECIFIED, address.port()).into())
            }
            Some(socket) => {
                let socket = socket?;
                socket2::SockRef::from(&socket).set_only_v6(false)?;
                (socket, address)
            }
        };
        socket.set_reuseaddr(cfg!(unix))?;
        socket.bind(address)?;
        // The usual backlog of 128 is too short for a school that connects all at once.
        let listener = socket.listen(4096)?;
        listener.local_addr().map(|address| (listener, address))
    };
    listen().map_err(|problem| format!("{flag} {address}: {problem}"))
}

pub async fn accept(listener: &TcpListener) -> (TcpStream, SocketAddr) {
    loop {
        match listener.accept().await {
            Ok(accepted) => return accepted,
            Err(problem) if problem.kind() == io::ErrorKind::ConnectionAborted => {}
            Err(problem) => {
                // Most likely there are no file descriptors left, and trying again at once would spin.
                tracing::warn!(%problem, "cannot accept a connection");
                sleep(Duration::from_millis(100)).await;
            }
        }
    }
}
