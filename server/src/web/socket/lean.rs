//! A websocket that takes little memory between messages. The library's read buffer grows to twice
//! the largest and cannot be shrunk, so whenever it is empty the library is given the stream afresh.

use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use futures_util::{FutureExt, SinkExt, StreamExt};
use hyper::upgrade::Upgraded;
use hyper_util::rt::TokioIo;
use tinfield_protocol::limits::MESSAGE_BYTES;
use tokio_tungstenite::WebSocketStream;
use tokio_util::io::InspectReader;
use tungstenite::Message;
use tungstenite::protocol::frame::FrameHeader;
use tungstenite::protocol::{Role, WebSocketConfig};

/// The library's own is 128 KB.
const READ_BUFFER_BYTES: usize = 1 << 10;

type Meter = Box<dyn FnMut(&[u8]) + Send>;
type Stream = InspectReader<TokioIo<Upgraded>, Meter>;

pub struct Lean {
    /// None only while it is being replaced.
    socket: Option<Box<WebSocketStream<Stream>>>,
    /// The library holds no more bytes than this. It holds fewer if a message has come in fragments.
    held: Arc<AtomicUsize>,
}

impl Lean {
    pub fn new(upgraded: Upgraded) -> Self {
        let held = Arc::new(AtomicUsize::new(0));
        let count = held.clone();
        let meter: Meter = Box::new(move |bytes| _ = count.fetch_add(bytes.len(), Relaxed));
        Self { socket: Some(fresh(InspectReader::new(TokioIo::new(upgraded), meter))), held }
    }

    pub fn socket(&mut self) -> &mut WebSocketStream<Stream> {
        self.socket.as_mut().expect("it has been replaced")
    }

    pub async fn next(&mut self) -> Option<tungstenite::Result<Message>> {
        let next = self.socket().next().await;
        if let Some(Ok(message)) = &next {
            let head = FrameHeader { mask: Some([0; 4]), ..FrameHeader::default() };
            let bytes = head.len(message.len() as u64) + message.len();
            let is_empty = self.held.fetch_sub(bytes, Relaxed) == bytes;
            if is_empty && message.is_text() && self.owes_no_pong() {
                self.socket = self.socket.take().map(|socket| fresh(socket.into_inner()));
            }
        }
        next
    }

    fn owes_no_pong(&mut self) -> bool {
        matches!(self.socket().flush().now_or_never(), Some(Ok(())))
    }
}

fn fresh(stream: Stream) -> Box<WebSocketStream<Stream>> {
    let config = WebSocketConfig::default()
        .read_buffer_size(READ_BUFFER_BYTES)
        .write_buffer_size(0)
        .max_frame_size(Some(MESSAGE_BYTES))
        .max_message_size(Some(MESSAGE_BYTES));
    let socket = WebSocketStream::from_raw_socket(stream, Role::Server, Some(config));
    socket.now_or_never().expect("there is no handshake to wait for").into()
}
