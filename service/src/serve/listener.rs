//! Listening sockets.

use std::{io, net::SocketAddr, time::Duration};

use tokio::{
    net::{TcpListener, TcpSocket, TcpStream},
    time::sleep,
};

pub fn bind(flag: &str, address: SocketAddr) -> Result<(TcpListener, SocketAddr), String> {
    let listen = || {
        let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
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
