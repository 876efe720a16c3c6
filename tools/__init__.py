"""Programs that rebuild committed data. The product never imports them."""
