#include "catapult/siege.hpp"

#include <algorithm>
#include <utility>

#include "cairn/kit/digest.hpp"

namespace cairn::games::catapult {
namespace {

/// A hit that changes a thing's speed by less than this does it no harm.
constexpr float harmless_speed = 40;
/// The land is soft: a fall on it counts for this share of its speed.
constexpr float land_hardness = 0.7F;
/// The most that an imp bears, from all sides together, in its own weights.
constexpr float bearable_load = 8;
/// The damage and the push at the very centre of a blast.
constexpr float blast_damage = 800;
constexpr float blast_impulse = 1.3e6F;
/// A piece of wood that is shorter than this leaves only splinters.
constexpr float least_snapping_length = 70;

constexpr int fuse_steps = kit::steps_in(0.6F, hz);
/// A cluster that is slung level or downward splits after this long.
constexpr int least_split_steps = kit::steps_in(0.4F, hz);
constexpr float split_speed = 55;
/// Stops a shot that has landed from rolling for ever.
constexpr float spent_drag = 0.7F;

constexpr float calm_speed = 14;
constexpr int calm_steps = kit::steps_in(0.4F, hz);

Vec2 nearest_on(const Link& rope, Vec2 point) {
  const Vec2 along = rope.b_point - rope.a_point;
  const float share = dot(point - rope.a_point, along) / std::max(dot(along, along), 1.0F);
  return rope.a_point + along * std::clamp(share, 0.0F, 1.0F);
}

}  // namespace

Siege::Siege(const Level& level, float wind) : level_(&level), world_(level.world), wind_(wind) {
  for (const Body& body : world_.bodies()) {
    pieces_.push_back({body.id, static_cast<Stuff>(body.kind)});
  }
  for (const Circle& circle : world_.circles()) {
    pieces_.push_back({circle.id, static_cast<Stuff>(circle.kind)});
  }
}

void Siege::shoot(Vec2 pull, Happenings& happenings) {
  const Stuff stuff = level_->shots[slung_++];
  add_shot(stuff, level_->sling, pull * top_speed);
  split_ = false;
  calm_.reset();
  happenings.push_back({Happening::Type::launch, level_->sling, stuff});
}

void Siege::add_shot(Stuff stuff, Vec2 position, Vec2 velocity) {
  const Result<CircleId> shot = world_.add({.position = position,
                                            .radius = traits(stuff).radius,
                                            .velocity = velocity,
                                            .spin = 3,
                                            .density = traits(stuff).density,
                                            .kind = static_cast<int>(stuff),
                                            .material = traits(stuff).material});
  pieces_.push_back({.id = shot.value(), .stuff = stuff, .flying = true});
}

void Siege::step(Happenings& happenings) {
  calm_.tick();
  // A castle at rest takes no steps, so a shot does the same however long it took to aim.
  if (!world_.at_rest()) {
    world_.step();
    for (const Impact& impact : world_.events().impacts) take_hit(impact, happenings);
    crush_imps();
  }
  guide_shots(happenings);
  remove_broken(happenings);
  if (is_armed() || is_stirring()) calm_.reset();
}

void Siege::guide_shots(Happenings& happenings) {
  std::vector<Circle> clusters;
  for (Piece& piece : pieces_) {
    if (!is_shot(piece.stuff)) continue;
    ++piece.age;
    const Circle shot = world_.circle(piece.id).value();
    if (length(shot.velocity) > calm_speed) cut_ropes(shot.position, shot.radius + 3, happenings);
    if (!piece.flying) continue;
    world_.add_force(piece.id, {wind_ * shot.mass, 0}).value();
    const bool at_top = shot.velocity.y >= 0 && piece.age >= least_split_steps;
    if (piece.stuff == Stuff::cluster && at_top && !std::exchange(split_, true)) {
      clusters.push_back(shot);
    }
  }
  for (const Circle& shot : clusters) {
    const Vec2 aside = perpendicular(normalize(shot.velocity));
    for (const float side : {-1.0F, 1.0F}) {
      add_shot(Stuff::cluster, shot.position + aside * (side * 2.1F * shot.radius),
               shot.velocity + aside * (side * split_speed) + Vec2{-side * split_speed / 2, 0});
    }
    happenings.push_back({Happening::Type::split, shot.position, Stuff::cluster});
  }
}

void Siege::cut_ropes(Vec2 center, float radius, Happenings& happenings) {
  for (const Link& rope : world_.links()) {
    const Vec2 point = nearest_on(rope, center);
    if (length(point - center) > radius) continue;
    world_.remove(rope.id).value();
    happenings.push_back({.type = Happening::Type::snip, .position = point, .points = rope_points});
  }
}

/// Of two things that meet, each changes its speed by the other's share of their mass.
void Siege::take_hit(const Impact& impact, Happenings& happenings) {
  if (slung_ == 0) return;  // A castle may settle unharmed.
  Piece* const first = find(impact.circle);
  Piece* const second = find(impact.other);
  float share = land_hardness;
  if (second != nullptr) {
    const float mass = world_.circle(second->id).value().mass;
    share = mass / (mass + world_.circle(first->id).value().mass);
  }
  jolt(*first, impact.speed * share);
  if (second != nullptr) jolt(*second, impact.speed * (1 - share));
  if (impact.speed > 2 * harmless_speed) {
    const Stuff heard = second != nullptr && is_shot(first->stuff) ? second->stuff : first->stuff;
    happenings.push_back({Happening::Type::knock, impact.point, heard, impact.speed});
  }
}

void Siege::jolt(Piece& piece, float change_of_speed) {
  piece.damage += std::max(change_of_speed - harmless_speed, 0.0F);
  if (std::exchange(piece.flying, false)) {
    piece.age = 0;
    world_.set_drag(piece.id, spent_drag).value();
  }
}

/// A load that an imp cannot bear harms it by the speed that it would give in a step.
void Siege::crush_imps() {
  if (slung_ == 0) return;
  for (Piece& piece : pieces_) {
    if (piece.stuff != Stuff::imp) continue;
    float load = 0;
    for (const Contact& contact : world_.contacts(piece.id).value()) load += length(contact.force);
    const float mass = world_.circle(piece.id).value().mass;
    piece.damage += std::max(load / mass - bearable_load * gravity.y, 0.0F) / hz;
  }
}

void Siege::remove_broken(Happenings& happenings) {
  std::vector<Body> planks;
  std::vector<Vec2> blasts;
  std::erase_if(pieces_, [&](const Piece& piece) {
    const Circle body = world_.circle(piece.id).value();
    const bool burnt_down = piece.stuff == Stuff::bomb && !piece.flying && piece.age >= fuse_steps;
    const bool broken = piece.wear() >= 1 || burnt_down;
    if (!broken && !is_outside(body.position)) return false;

    if (broken && piece.stuff == Stuff::wood) planks.push_back(world_.body(piece.id).value());
    if (burnt_down || (broken && piece.stuff == Stuff::powder)) blasts.push_back(body.position);
    const bool sunk = body.position.y > level_->bounds.max.y;
    happenings.push_back({sunk ? Happening::Type::splash : Happening::Type::smash, body.position,
                          piece.stuff, body.radius, traits(piece.stuff).points});
    world_.remove(piece.id).value();
    return true;
  });
  for (const Body& plank : planks) snap(plank);
  for (const Vec2 center : blasts) explode(center, happenings);
}

/// Puts two halves in the place of a long box, each moving as that part of it did.
void Siege::snap(const Body& plank) {
  const Box* box = std::get_if<Box>(&plank.parts.front().shape);
  if (box == nullptr || plank.parts.size() > 1) return;
  const Vec2 size = box->max - box->min;
  if (std::max(size.x, size.y) < least_snapping_length) return;
  const Vec2 quarter = size.x > size.y ? Vec2{size.x / 4, 0} : Vec2{0, size.y / 4};
  const Vec2 half = size / 2 - quarter * 1.2F;
  for (const float side : {-1.0F, 1.0F}) {
    const Vec2 middle = where(plank, (box->min + box->max) / 2 + quarter * (1.2F * side));
    const Result<BodyId> piece = world_.add_body(
        {.position = middle,
         .shape = Box{-half, half},
         .velocity = plank.velocity + perpendicular(middle - plank.center) * plank.spin,
         .angle = plank.angle,
         .spin = plank.spin + 2 * side,
         .density = plank.density,
         .kind = plank.kind,
         .material = plank.material});
    if (piece) pieces_.push_back({piece.value(), Stuff::wood, traits(Stuff::wood).toughness / 2});
  }
}

void Siege::explode(Vec2 center, Happenings& happenings) {
  for (Piece& piece : pieces_) {
    const Circle body = world_.circle(piece.id).value();
    const float gap = length(body.position - center) - body.radius;
    piece.damage += blast_damage * std::clamp(1 - gap / blast_radius, 0.0F, 1.0F);
  }
  cut_ropes(center, blast_radius / 2, happenings);
  world_.blast({.center = center, .radius = blast_radius, .impulse = blast_impulse}).value();
  calm_.reset();
  happenings.push_back({Happening::Type::blast, center, Stuff::powder, blast_radius});
}

void Siege::sweep(Happenings& happenings) {
  std::erase_if(pieces_, [&](const Piece& piece) {
    if (!is_shot(piece.stuff)) return false;
    const Circle shot = world_.circle(piece.id).value();
    happenings.push_back({Happening::Type::vanish, shot.position, piece.stuff, shot.radius});
    world_.remove(piece.id).value();
    return true;
  });
}

/// There is room above the map for the highest shot, and a little to each side.
bool Siege::is_outside(Vec2 position) const {
  constexpr float verge = 60;
  const auto [min, max] = level_->bounds;
  return position.y > max.y || position.x < min.x - verge || position.x > max.x + verge ||
         position.y < min.y - top_speed * top_speed / (2 * gravity.y);
}

bool Siege::is_stirring() const {
  return std::ranges::any_of(pieces_, [&](const Piece& piece) {
    const Circle body = world_.circle(piece.id).value();
    return length(body.velocity) + std::abs(body.spin) * body.radius > calm_speed;
  });
}

Piece* Siege::find(const Party& party) {
  const auto piece =
      std::ranges::find_if(pieces_, [&](const Piece& each) { return Party(each.id) == party; });
  return piece == pieces_.end() ? nullptr : &*piece;
}

std::span<const Stuff> Siege::shots() const { return std::span(level_->shots).subspan(slung_); }

int Siege::imps() const {
  return static_cast<int>(std::ranges::count(pieces_, Stuff::imp, &Piece::stuff));
}

bool Siege::in_flight() const { return std::ranges::any_of(pieces_, &Piece::flying); }

bool Siege::is_armed() const {
  return in_flight() || std::ranges::count(pieces_, Stuff::bomb, &Piece::stuff) > 0;
}

bool Siege::is_calm() const { return calm_.steps() >= calm_steps; }

Vec2 Siege::flight(Vec2 pull, float seconds) const {
  return level_->sling + (pull * top_speed + (gravity + Vec2{wind_, 0}) * (seconds / 2)) * seconds;
}

std::uint64_t Siege::hash() const {
  kit::Digest digest;
  for (const Piece& piece : pieces_) digest.add(piece.damage, piece.flying, piece.age);
  return digest.add(world_.hash(), wind_, static_cast<int>(slung_), split_, calm_.steps()).value();
}

}  // namespace cairn::games::catapult
