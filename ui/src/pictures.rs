//! Supplies and caches the screens' pictures. A new picture is drawn on another thread, so that no
//! frame waits for it, and it appears a moment later.

use std::cell::{Cell, RefCell};
use std::collections::HashSet;
use std::num::NonZeroUsize;
use std::rc::Rc;
use std::{io, thread};

use clru::CLruCache;
use omg_slint::{AppWindow, Art, Device};
use slint::{ComponentHandle, Image, PhysicalSize, Weak};
use tokio::sync::{Notify, mpsc};

use crate::art::{self, Order, Picture};

/// The size of the cache, as a multiple of the window's area. Each size of town or hand needs
/// pictures of its own size, so only the most recently used pictures are kept.
const WINDOWS_KEPT: usize = 2;
const MOST_KEPT: NonZeroUsize = NonZeroUsize::new(2048).unwrap();

type Batch = Vec<(Option<Picture>, Order)>;

/// The thread that draws the pictures. They are the program's largest allocations, and the system's
/// allocator keeps freed memory for each thread apart, so a pool of threads would waste megabytes.
pub(crate) struct Artist {
    orders: mpsc::UnboundedSender<HashSet<Order>>,
    batches: mpsc::UnboundedReceiver<Batch>,
}

impl Artist {
    /// Starts the thread, which ends when the artist is dropped.
    pub(crate) fn start() -> io::Result<Self> {
        let (orders, mut inbox) = mpsc::unbounded_channel::<HashSet<Order>>();
        let (outbox, batches) = mpsc::unbounded_channel();
        thread::Builder::new().name("art".into()).spawn(move || {
            while let Some(orders) = inbox.blocking_recv() {
                _ = outbox.send(orders.into_iter().map(|it| (art::draw(&it), it)).collect());
            }
        })?;
        Ok(Self { orders, batches })
    }

    async fn draw(&mut self, orders: HashSet<Order>) -> Option<Batch> {
        self.orders.send(orders).ok()?;
        self.batches.recv().await
    }
}

pub(crate) struct Pictures {
    drawn: RefCell<CLruCache<Order, Image>>,
    wanted: RefCell<HashSet<Order>>,
    is_busy: Cell<bool>,
    bell: Notify,
}

impl Pictures {
    pub(crate) fn set_up(window: &AppWindow) -> Rc<Self> {
        let drawn = CLruCache::new(MOST_KEPT).into();
        let pictures = Rc::new(Self {
            drawn,
            wanted: RefCell::default(),
            is_busy: Cell::new(false),
            bell: Notify::new(),
        });
        let own = Rc::clone(&pictures);
        let weak = window.as_weak();
        window.global::<Device>().on_picture(move |art, width, height| {
            if art == Art::None {
                return Image::default();
            }
            let order = Order::new(art, width, height);
            if let Some(image) = own.drawn.borrow_mut().get(&order) {
                return image.clone();
            }
            // Reading `batches-drawn` makes Slint ask for the picture again when that property
            // changes.
            weak.upgrade().map(|window| window.global::<Device>().get_batches_drawn());
            let stand_in = own.stand_in(&order);
            own.wanted.borrow_mut().insert(order);
            own.is_busy.set(true);
            own.bell.notify_one();
            stand_in
        });
        window.global::<Device>().on_line(|points, ink, thickness, dashed, width, height| {
            art::line(&points, ink, thickness, dashed, [width, height]).unwrap_or_default()
        });
        pictures
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.is_busy.get()
    }

    /// Runs as a task on Slint's event loop. It draws all the pictures that a frame lacked as one
    /// batch.
    pub(crate) async fn run(self: Rc<Self>, window: Weak<AppWindow>, mut artist: Artist) {
        loop {
            self.bell.notified().await;
            let orders = self.wanted.take();
            // The notification may be for orders that were discarded below. Finishing an empty
            // batch would discard the next frame's orders too, and that would repeat for ever.
            if orders.is_empty() {
                continue;
            }
            let Some(batch) = artist.draw(orders).await else { return };
            let Some(window) = window.upgrade() else { return };

            self.keep(batch, window.window().size());
            // Discard the orders that arrived meanwhile. Pictures that are still visible will be
            // ordered again, so the intermediate sizes of a resize are never drawn.
            self.wanted.take();
            self.is_busy.set(false);
            let device = window.global::<Device>();
            device.set_batches_drawn(device.get_batches_drawn().wrapping_add(1));
        }
    }

    /// Adds a `batch` to the cache. Skies are by far the largest pictures, so only one is kept.
    fn keep(&self, batch: Batch, window: PhysicalSize) {
        let mut drawn = self.drawn.borrow_mut();
        // Slint keeps its own reference to a picture for as long as the picture is showing.
        if let Some((_, sky)) = batch.iter().find(|(_, order)| order.is_scene()) {
            drawn.retain(|order, _| !order.is_scene() || order.art == sky.art);
        }
        let room = WINDOWS_KEPT * window.width as usize * window.height as usize;
        let orders = drawn.iter().map(|(order, _)| order).chain(batch.iter().map(|it| &it.1));
        let mut pixels: usize = orders.map(Order::pixels).sum();
        // Only older pictures are evicted. An evicted picture from this batch would be ordered
        // again endlessly.
        while pixels > room
            && let Some((oldest, _)) = drawn.pop_back()
        {
            pixels -= oldest.pixels();
        }
        for (picture, order) in batch {
            drawn.put(order, picture.map(Image::from).unwrap_or_default());
        }
    }

    /// An image to show until `wanted` is drawn: the previous sky, or the same picture at another
    /// size.
    fn stand_in(&self, wanted: &Order) -> Image {
        let drawn = self.drawn.borrow();
        let find = |suits: &dyn Fn(&Order) -> bool| drawn.iter().find(|(order, _)| suits(order));
        find(&|order| order.is_scene() && wanted.is_scene() && order.size == wanted.size)
            .or_else(|| find(&|order| order.art == wanted.art))
            .map_or_else(Image::default, |(_, image)| image.clone())
    }
}
