//! A tower layer made of an async function. Unlike a hand-written `Service`, it needs no box for its future.

use std::task::{Context, Poll};

use tower::{Layer, Service};

/// A layer that calls `function(state, request, inner)`.
pub fn middleware<T, F>(state: T, function: F) -> Middleware<T, F, ()> {
    Middleware { state, function, inner: () }
}

#[derive(Clone)]
pub struct Middleware<T, F, S> {
    state: T,
    function: F,
    inner: S,
}

impl<T: Copy, F: Copy, S> Layer<S> for Middleware<T, F, ()> {
    type Service = Middleware<T, F, S>;

    fn layer(&self, inner: S) -> Self::Service {
        Middleware { state: self.state, function: self.function, inner }
    }
}

impl<T, F, S, Request, Response, Error, Fut> Service<Request> for Middleware<T, F, S>
where
    T: Copy,
    S: Clone,
    F: Fn(T, Request, S) -> Fut,
    Fut: Future<Output = Result<Response, Error>>,
{
    type Response = Response;
    type Error = Error;
    type Future = Fut;

    fn poll_ready(&mut self, _: &mut Context<'_>) -> Poll<Result<(), Error>> {
        Poll::Ready(Ok(()))
    }

    #[inline]
    fn call(&mut self, request: Request) -> Fut {
        (self.function)(self.state, request, self.inner.clone())
    }
}
