"""Registering, and API tokens. Logging in and out are Django's own views."""

from typing import cast

from django.contrib.auth import login
from django.contrib.auth.decorators import login_required
from django.contrib.auth.forms import UserCreationForm
from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.cache import never_cache

from gamemaster.games.models.links import ApiToken
from gamemaster.games.people import logins

MAX_NAME = 30


class RegistrationForm(UserCreationForm):  # type: ignore[type-arg]
    def clean_username(self) -> str:
        name: str = super().clean_username()
        if name and len(name) > MAX_NAME:
            raise ValidationError(f"A name may have {MAX_NAME} characters.")
        if name and name.casefold() == "gamemaster":
            raise ValidationError("That is the name under which reports are posted.")
        return name


def register(request: HttpRequest) -> HttpResponse:
    form = RegistrationForm(request.POST if request.method == "POST" else None)
    onward = request.POST.get("next") or request.GET.get("next", "")
    if not url_has_allowed_host_and_scheme(onward, {request.get_host()}) or not onward.startswith("/"):
        onward = "/"
    if form.is_valid():
        user: User = form.save()
        login(request, user)
        return redirect(onward)
    return render(request, "registration/register.html", {"form": form, "next": onward})


@login_required
@never_cache
def token(request: HttpRequest) -> HttpResponse:
    user, fresh = cast(User, request.user), ""
    if "issue" in request.POST:
        fresh = logins.issue_token(user)
    elif "revoke" in request.POST:
        logins.revoke_token(user)
    return render(
        request, "registration/token.html", {"fresh": fresh, "token": ApiToken.objects.filter(user=user).first()}
    )
