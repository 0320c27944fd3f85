"""Read by `gunicorn app:app` in the checkout. `suanfan serve` uses the same settings."""

from app.server import settings

globals().update(settings())
