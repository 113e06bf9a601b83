# Version 2.4.1 brought a restitution threshold for each fixture.
cairn_add_box2d(box2d_2 2.4.1)
