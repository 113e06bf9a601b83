import base64
import io

import numpy as np
import pytest

import cairn2d


@pytest.fixture
def open_image():
    return pytest.importorskip("PIL.Image").open


def height_of_ball(pixels, empty):
    """As a share of the picture's, from the bottom."""
    differs = np.abs(pixels.astype(int) - empty).max(axis=2) > 60
    return 1 - (np.nonzero(differs)[0].mean() + 0.5) / len(pixels)


def frames_of(gif):
    for index in range(gif.n_frames):
        gif.seek(index)
        yield np.array(gif.convert("RGB")), gif.info["duration"] / 1000


@pytest.mark.parametrize(("y_down", "height"), [(False, 0.8), (True, 0.2)])
def test_a_picture_shows_a_ball_where_it_is(room, y_down, height):
    room.change(y_down=y_down)
    empty = room.picture((200, 100), room.bounds).pixels
    room.add(position=(50, 80), radius=6)
    pixels = room.picture((200, 100), room.bounds).pixels
    assert pixels.shape == (100, 200, 3)
    assert height_of_ball(pixels, empty) == pytest.approx(height, abs=0.01)


def test_a_notebook_gets_a_png_even_of_an_empty_world():
    assert cairn2d.World()._repr_png_().startswith(b"\x89PNG")


def test_a_notebook_gets_text_for_an_empty_film():
    film = cairn2d.Film()
    assert film._repr_html_() is None
    assert repr(film) == "<Film of 0.00 s: frames=0>"


def test_a_notebook_plays_the_film_of_a_world(room, open_image):
    room.add(position=(50, 90), radius=6)
    film = room.film(30, size=(60, 40))
    assert repr(film) == "<Film of 0.50 s: frames=16>"
    source = film._repr_html_().removeprefix('<img src="data:image/gif;base64,').removesuffix('">')
    gif = open_image(io.BytesIO(base64.b64decode(source)))
    assert (gif.size, gif.is_animated) == ((60, 40), True)


def test_numpy_takes_a_picture_for_its_pixels(room):
    picture = room.picture((60, 40))
    assert repr(picture) == "<Picture of 60 by 40 pixels>"
    assert np.array_equal(picture, picture.pixels)
    assert np.asarray(picture, float).dtype == float
    assert not np.shares_memory(np.array(picture), picture.pixels)


def test_a_saved_picture_has_the_same_pixels(root, tmp_path, open_image):
    picture = cairn2d.World.from_scene(root / "scenes/car.json").picture(names=True)
    picture.save(tmp_path / "car.png")
    assert np.array_equal(open_image(tmp_path / "car.png").convert("RGB"), picture.pixels)


def test_a_gif_shows_a_fall_at_its_own_speed(room, tmp_path, open_image):
    empty = room.picture((100, 100), room.bounds).pixels
    room.add(position=(50, 90), radius=6)
    room.save_gif(tmp_path / "fall.gif", 42, size=(100, 100), view=room.bounds)
    assert room.step_count == 0
    seconds = 0
    for pixels, duration in frames_of(open_image(tmp_path / "fall.gif")):
        assert 100 * height_of_ball(pixels, empty) == pytest.approx(90 - 125 * seconds**2, abs=2)
        seconds += duration
    assert seconds == pytest.approx(0.7 + 1)


def test_a_gif_of_a_scene_goes_on_to_its_rest(tmp_path, open_image):
    spawn = {"step": 60, "spawn": {"position": (5, 5), "radius": 1}}
    scene = {"gravity": (0, -10), "bounds": {"min": (0, 0), "max": (10, 20)}, "actions": [spawn]}
    world = cairn2d.World.from_scene(scene)
    world.save_gif(tmp_path / "drop.gif", size=(40, 80))
    world.run_to_rest()
    seconds = sum(duration for _, duration in frames_of(open_image(tmp_path / "drop.gif")))
    assert seconds == pytest.approx(world.step_count / 60 + 1, abs=0.1)


def test_a_film_ends_on_the_latest_state(room, open_image):
    film = cairn2d.Film((100, 100), room.bounds)
    with pytest.raises(cairn2d.CairnError, match="no frame"):
        film.gif()
    empty = room.picture((100, 100), room.bounds).pixels
    ball = room.add(position=(50, 90), radius=6, gravity_scale=0)
    for height in 90, 70, 50, 30:
        room.set_position(ball, (50, height))
        room.step()
        film.add(room)
    heights = [
        height_of_ball(each, empty) for each, _ in frames_of(open_image(io.BytesIO(film.gif())))
    ]
    assert heights == pytest.approx([0.9, 0.3], abs=0.02)
