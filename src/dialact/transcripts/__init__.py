"""The formats that users bring or want back, one a module. `reading` and `writing` choose among them."""
