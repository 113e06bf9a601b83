#include "colouring.hpp"

#include <bit>
#include <ranges>

namespace cairn {

void Colouring::assign(std::span<Edge> edges, std::span<std::uint64_t> colours_taken,
                       std::vector<std::uint32_t>& colour_ends) {
  constexpr std::uint32_t colours_in_a_round = 64;
  next_contact_.clear();

  // Greedy colouring. A boulder in sand has more contacts than a word has bits, so those that find
  // no colour wait for another round of colours. For now, `contact` holds the colour.
  const auto colour_round = [&](const auto& indices) {
    const std::uint32_t first_colour = size32(next_contact_);
    next_contact_.resize(first_colour + colours_in_a_round);
    std::uint32_t left = 0;
    for (const std::uint32_t index : indices) {
      Edge& edge = edges[index];
      const std::uint64_t free = ~(colours_taken[edge.a] | colours_taken[edge.b]);
      if (free == 0) {
        if (left == waiting_.size()) waiting_.emplace_back();
        waiting_[left++] = index;
        continue;
      }
      const std::uint64_t lowest = free & (~free + 1);
      colours_taken[edge.a] |= lowest;
      colours_taken[edge.b] |= lowest;
      edge.contact = first_colour + static_cast<std::uint32_t>(std::countr_zero(free));
      ++next_contact_[edge.contact];
    }
    for (const Edge& edge : edges) colours_taken[edge.a] = colours_taken[edge.b] = 0;
    return left;
  };
  std::uint32_t left = colour_round(std::views::iota(0U, size32(edges)));
  while (left != 0) left = colour_round(std::span(waiting_).first(left));

  colour_ends.clear();
  colour_ends.reserve(next_contact_.size());
  std::uint32_t batches = 0;
  for (std::uint32_t& next : next_contact_) {
    const std::uint32_t size = next;
    next = batches * batch_width;
    batches += (size + batch_width - 1) / batch_width;
    if (size != 0) colour_ends.push_back(batches);
  }
  for (Edge& edge : edges) edge.contact = next_contact_[edge.contact]++;
}

}  // namespace cairn
