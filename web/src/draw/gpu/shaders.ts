// The shaders that draw. They work in pixels from the middle of the canvas, with y pointing up, so
// a signed distance gives an edge's coverage directly. Colours are premultiplied and blend in sRGB,
// as they do in Canvas 2D.
import { Figure, markDistance, markRadius } from "../layout.js";
import { storedEntity } from "./particle-rules.js";

const common = /* wgsl */ `
struct Viewport { size: vec2f, center: vec2f, scale: f32, ratio: f32 }
@group(0) @binding(0) var<uniform> viewport: Viewport;

fn to_pixels(point: vec2f) -> vec2f { return (point - viewport.center) * viewport.scale; }
fn to_clip(pixel: vec2f) -> vec4f { return vec4f(2 * pixel / viewport.size, 0, 1); }
fn premultiplied(color: vec4f) -> vec4f { return vec4f(color.rgb * color.a, color.a); }
fn color_of(packed: u32) -> vec4f { return premultiplied(unpack4x8unorm(packed)); }
fn coverage(distance: f32) -> f32 { return saturate(0.5 - distance); }
`;

/** Draws each item as one quad. One pipeline serves all figures, so order costs nothing. */
export const itemShader = /* wgsl */ `${common}
@group(0) @binding(1) var<storage> points: array<vec2f>;
@group(0) @binding(2) var smooth_sampler: sampler;
@group(1) @binding(0) var image: texture_2d<f32>;

const full_turn = 6.283185307;

struct Item {
  @location(0) header: vec4u,  // figure, align, bold, pixelated
  @location(1) position: vec2f,
  @location(2) half_size: vec2f,
  @location(3) angle: f32,
  @location(4) corner_and_outline: vec2f,
  @location(5) colors: vec3u,  // fill, outline, mark
  @location(6) range: vec2u,   // first, count
}

struct Quad {
  @builtin(position) clip: vec4f,
  @location(0) local: vec2f,  // from the item's centre, along its own axes
  @location(1) @interpolate(flat) header: vec4u,  // figure, pixelated, first, count
  @location(2) @interpolate(flat) colors: vec3u,
  @location(3) @interpolate(flat) lengths: vec4f,  // half size, corner radius, outline width
  @location(4) @interpolate(flat) position_and_weight: vec3f,
}

@vertex fn vertex(@builtin(vertex_index) index: u32, item: Item) -> Quad {
  let figure = item.header.x;
  var true_half = abs(item.half_size) * viewport.scale;
  if (figure == ${Figure.capsule} && true_half.y == 0) { true_half.y = viewport.ratio / 2; }
  // What is thinner than a pixel would twinkle as it moves, so it is widened and made fainter.
  let half = max(true_half, vec2f(0.5));
  let weight = (true_half.x / half.x) * (true_half.y / half.y);

  // A GPU's sine is accurate only within half a turn of zero.
  let angle = item.angle - full_turn * round(item.angle / full_turn);
  let axis = normalize(vec2f(cos(angle), sin(angle)));
  let local = (2 * vec2f(vec2u(index & 1, index >> 1)) - 1) * (half + 0.5);
  let pixel = to_pixels(item.position) + local.x * axis + local.y * vec2f(-axis.y, axis.x);
  let mirror = select(vec2f(1), vec2f(-1), item.half_size < vec2f(0));

  return Quad(to_clip(pixel), local * mirror, vec4u(figure, item.header.w, item.range), item.colors,
              vec4f(half, item.corner_and_outline * viewport.scale), vec3f(item.position, weight));
}

fn box_distance(point: vec2f, half: vec2f, corner: f32) -> f32 {
  let beyond = abs(point) - half + corner;
  return length(max(beyond, vec2f(0))) + min(max(beyond.x, beyond.y), 0) - corner;
}

// The distance to the nearest edge, negative if a ray along +x crosses an odd number of them.
fn polygon_distance(quad: Quad) -> f32 {
  let first = quad.header.z;
  let end = first + quad.header.w;
  let center = quad.position_and_weight.xy;
  var nearest_squared = 1e30;
  var inside = false;
  var tail = (points[end - 1] - center) * viewport.scale - quad.local;
  for (var i = first; i < end; i++) {
    let head = (points[i] - center) * viewport.scale - quad.local;
    let edge = head - tail;
    let foot = tail + edge * saturate(-dot(tail, edge) / max(dot(edge, edge), 1e-12));
    nearest_squared = min(nearest_squared, dot(foot, foot));
    let straddles = (tail.y > 0) != (head.y > 0);
    let on_the_right = (tail.x * edge.y > tail.y * edge.x) == (edge.y > 0);
    inside = inside != (straddles && on_the_right);
    tail = head;
  }
  return select(1.0, -1.0, inside) * sqrt(nearest_squared);
}

fn over(front: vec4f, back: vec4f) -> vec4f { return front + back * (1 - front.a); }

fn shape_color(quad: Quad, distance: f32) -> vec4f {
  let fill = color_of(quad.colors.x);
  let inner = coverage(distance + quad.lengths.w);
  let body = fill * inner + over(color_of(quad.colors.y), fill) * (coverage(distance) - inner);

  let radius = quad.lengths.x;
  let to_mark = length(quad.local - vec2f(${markDistance} * radius, 0)) - ${markRadius} * radius;
  return over(color_of(quad.colors.z) * coverage(to_mark), body);
}

fn sprite_color(quad: Quad) -> vec4f {
  let texels = vec2f(textureDimensions(image));
  var corner = vec2f(0);
  var size = texels;
  if (quad.header.w > 0) {
    corner = points[quad.header.z];
    size = points[quad.header.z + 1];
  }
  let density = size / (2 * quad.lengths.xy);  // texels for each pixel
  var texel = size / 2 + quad.local * vec2f(1, -1) * density;
  // Half a level finer than exact is visibly sharper, and does not yet shimmer.
  var level = max(0, log2(max(density.x, density.y)) - 0.5);
  if (quad.header.y != 0) {
    texel = floor(corner + texel) + 0.5 - corner;
    level = 0;
  }
  // The filter must not reach into the next frame of a sheet.
  let margin = min(vec2f(exp2(ceil(level))), size) / 2;
  let place = (corner + clamp(texel, margin, size - margin)) / texels;
  return textureSampleLevel(image, smooth_sampler, place, level) * color_of(quad.colors.x);
}

@fragment fn fragment(quad: Quad) -> @location(0) vec4f {
  let weight = quad.position_and_weight.z;
  let to_box = box_distance(quad.local, quad.lengths.xy, quad.lengths.z);
  switch (quad.header.x) {
    case ${Figure.sprite}: { return sprite_color(quad) * coverage(to_box) * weight; }
    case ${Figure.polygon}: {
      return shape_color(quad, polygon_distance(quad) - quad.lengths.z) * weight;
    }
    default: { return shape_color(quad, to_box) * weight; }
  }
}
`;

/** Draws particles straight from the buffer in which they are stepped, each as one triangle. */
export const particleShader = /* wgsl */ `${common}${storedEntity}
struct Layer { offset: vec2f, scale: vec2f, color_count: i32, colors: array<u32> }
@group(0) @binding(1) var<storage> layer: Layer;
@group(0) @binding(2) var<storage> particles: array<Stored>;

const round_unit_circle = array(vec2f(0, 2), vec2f(-sqrt(3), -1), vec2f(sqrt(3), -1));

struct Disc {
  @builtin(position) clip: vec4f,
  @location(0) local: vec2f,
  @location(1) @interpolate(flat) radius: f32,
  @location(2) @interpolate(flat) color: vec4f,
}

@vertex fn vertex(@builtin(vertex_index) index: u32) -> Disc {
  let particle = particles[index / 3];
  // A soft edge adds π/12 to a disc's area. One under a pixel across is widened and made fainter.
  let true_radius = particle.radius * layer.scale.x * viewport.scale;
  let radius = sqrt(max(true_radius * true_radius - 1.0 / 12, 0.25));
  let weight = true_radius * true_radius / (radius * radius + 1.0 / 12);

  let count = layer.color_count;
  let color = color_of(layer.colors[(particle.kind % count + count) % count]);
  let local = round_unit_circle[index % 3] * select(0, radius + 0.5, particle.radius > 0);
  let pixel = to_pixels(vec2f(particle.x, particle.y) * layer.scale + layer.offset) + local;
  return Disc(to_clip(pixel), local, radius, color * weight);
}

@fragment fn fragment(disc: Disc) -> @location(0) vec4f {
  return disc.color * coverage(length(disc.local) - disc.radius);
}
`;

/** Draws one level of a texture from the level twice its size. */
export const halvingShader = /* wgsl */ `
@group(0) @binding(0) var larger: texture_2d<f32>;
@group(0) @binding(1) var smooth_sampler: sampler;

struct Corner { @builtin(position) clip: vec4f, @location(0) place: vec2f }

@vertex fn vertex(@builtin(vertex_index) index: u32) -> Corner {
  let place = vec2f(vec2u(index & 1, index >> 1));
  return Corner(vec4f(2 * place.x - 1, 1 - 2 * place.y, 0, 1), place);
}

@fragment fn fragment(corner: Corner) -> @location(0) vec4f {
  return textureSample(larger, smooth_sampler, corner.place);
}
`;
