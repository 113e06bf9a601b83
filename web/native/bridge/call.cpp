#include "call.hpp"

#include <algorithm>

#include "records.hpp"

namespace cairn::web {
namespace {

// An instance of the module has one thread, and so one call in transit.
std::vector<std::byte> request_bytes;
Writer reply;

}  // namespace

void Writer::put(const void* bytes, std::size_t size) {
  if (size == 0) return;
  if (size > bytes_.size() - size_) bytes_.resize(std::max(size_ + size, 2 * bytes_.size()));
  std::memcpy(&bytes_[size_], bytes, size);
  size_ += size;
}

void write_error(Writer& out, const Error& error) { write(out, error); }

Reader request() { return Reader(request_bytes.data()); }

Writer& begin_reply() {
  reply.clear();
  return reply;
}

const std::byte* reply_with(const std::string& text) {
  write(begin_reply(), text);
  return reply.data();
}

/// Where TypeScript is to write a request of this size.
extern "C" [[clang::export_name("reserve_request")]] std::byte* reserve_request(std::size_t size) {
  if (size > request_bytes.size()) request_bytes.resize(size);
  return request_bytes.data();
}

}  // namespace cairn::web
