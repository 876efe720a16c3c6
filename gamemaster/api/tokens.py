"""Knowing a caller by their token. DRF loads this while it imports its views, so this must not import them."""

from django.contrib.auth.models import User
from rest_framework import authentication, exceptions

from gamemaster.games.people import logins


class BearerToken(authentication.TokenAuthentication):
    keyword = "Bearer"

    def authenticate_credentials(self, key: str) -> tuple[User, None]:
        user = logins.user_with_token(key)
        if user is None:
            raise exceptions.AuthenticationFailed("This token is unknown, or has been revoked.")
        return user, None
