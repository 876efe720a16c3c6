"""Proving who one is: passwords, which can be guessed only slowly, and API tokens."""

import hashlib
import secrets
from datetime import timedelta
from typing import Any

from django.contrib.auth.backends import ModelBackend
from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.http import HttpRequest

from gamemaster.games import clock
from gamemaster.games.models.links import ApiToken, LoginAttempt

WINDOW_MINUTES = 15
MOST_FOR_A_NAME_AT_AN_ADDRESS = 10
MOST_FOR_A_NAME_OR_AN_ADDRESS = 100


class LimitedBackend(ModelBackend):
    """Both login forms, the site's and the admin's, show the ValidationError that this raises."""

    def authenticate(
        self, request: HttpRequest | None, username: str | None = None, password: str | None = None, **kwargs: Any
    ) -> User | None:
        LoginAttempt.objects.filter(time__lte=clock.now() - timedelta(minutes=WINDOW_MINUTES)).delete()
        address = request.META.get("REMOTE_ADDR", "") if request else ""
        # Stored before it is counted, so that guesses made at the same moment count each other.
        attempt = LoginAttempt.objects.create(name=_hashed((username or "").casefold()), address=address)
        by_name = LoginAttempt.objects.filter(name=attempt.name)
        by_both = by_name.filter(address=address)
        most = max(by_name.count(), LoginAttempt.objects.filter(address=address).count())
        if by_both.count() > MOST_FOR_A_NAME_AT_AN_ADDRESS or most > MOST_FOR_A_NAME_OR_AN_ADDRESS:
            attempt.delete()
            raise ValidationError(f"Too many logins have failed. Try again in {WINDOW_MINUTES} minutes.")
        user = super().authenticate(request, username, password, **kwargs)
        if user:
            by_both.delete()
        return user


def issue_token(user: User) -> str:
    """It replaces the user's last one, and cannot be shown again."""
    token = secrets.token_urlsafe(32)
    ApiToken.objects.update_or_create(user=user, defaults={"digest": _hashed(token), "created_at": clock.now()})
    return token


def revoke_token(user: User) -> None:
    ApiToken.objects.filter(user=user).delete()


def user_with_token(token: str) -> User | None:
    found = ApiToken.objects.filter(digest=_hashed(token), user__is_active=True).select_related("user").first()
    return found.user if found else None


def _hashed(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()
