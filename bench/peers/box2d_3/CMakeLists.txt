# Version 3.1 brought rolling resistance.
cairn_add_box2d(box2d_3 3.1)
