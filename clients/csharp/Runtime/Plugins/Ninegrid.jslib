// The browser's WebSocket, for BrowserSocket.cs to poll. Older Unity releases accept only ES5 here.
var NinegridLibrary = {
  $ninegrid: { next: 1, links: {} },

  NinegridOpen: function (url) {
    var id = ninegrid.next++;
    try {
      var link = { socket: new WebSocket(UTF8ToString(url)), packets: [] };
      link.socket.binaryType = "arraybuffer";
      link.socket.onmessage = function (event) {
        if (typeof event.data !== "string") link.packets.push(new Uint8Array(event.data));
      };
      ninegrid.links[id] = link;
    } catch (error) {
      // Such as ws:// from an https:// page. With no link, the id reads as closed.
      console.error(error);
    }
    return id;
  },

  // The socket's readyState: 0 connecting, 1 open, 2 closing, 3 closed.
  NinegridState: function (id) {
    var link = ninegrid.links[id];
    return link ? link.socket.readyState : 3;
  },

  NinegridSend: function (id, packet, length) {
    var link = ninegrid.links[id];
    var at = packet >>> 0;
    if (link && link.socket.readyState === 1) link.socket.send(HEAPU8.slice(at, at + length));
  },

  // The next packet's length, or -1 for none. The packet is taken only if it fits.
  NinegridReceive: function (id, buffer, capacity) {
    var link = ninegrid.links[id];
    if (!link || link.packets.length === 0) return -1;
    var length = link.packets[0].length;
    if (length <= capacity) HEAPU8.set(link.packets.shift(), buffer >>> 0);
    return length;
  },

  NinegridClose: function (id) {
    var link = ninegrid.links[id];
    delete ninegrid.links[id];
    if (link) link.socket.close();
  }
};

autoAddDeps(NinegridLibrary, "$ninegrid");
mergeInto(LibraryManager.library, NinegridLibrary);
