#nullable enable
using System;
using System.Linq;
using Ninegrid.Unity;
using UnityEngine;

namespace Ninegrid.Samples
{
    /// <summary>A whole small game: add it to an empty object, and press Play.</summary>
    [RequireComponent(typeof(EntitySpawner), typeof(NinegridPlayerController))]
    [RequireComponent(typeof(LoadingPanel), typeof(AoeGizmos))]
    public sealed class QuickStart : ClientBehaviour
    {
        public Vector3 cameraOffset = new Vector3(0, 9, -9);

        string account = "", password = "", character = "Ann", message = "";
        bool busy;

        void Awake() => GetComponent<NinegridConnection>().joinAsGuest = false;

        protected override void Attach(Client client)
        {
            client.Happened += Report;
            client.Closed += Explain;
        }

        protected override void Detach(Client client)
        {
            client.Happened -= Report;
            client.Closed -= Explain;
        }

        void Explain(Disconnection why) => message = why.Message;

        void Report(GameEvent happened)
        {
            if (happened.Kind == GameEventKind.Refused) message = "Refused: " + happened.Refusal;
            else if (happened.Kind == GameEventKind.Chat) message = happened.Name + ": " + happened.Text;
            else if (happened.Kind == GameEventKind.Hit && happened.Source == Client?.Self?.Id) message = "You hit for " + happened.Amount;
        }

        async void SignIn(bool register)
        {
            busy = true;
            try
            {
                Api api = Connection.Api;
                string token = await (register ? api.Register(account, password) : api.Login(account, password));
                var saved = await api.Characters(token);
                if (!saved.Any(c => string.Equals(c.Name, character, StringComparison.OrdinalIgnoreCase))) await api.CreateCharacter(token, character);
                if (this != null) Join(token);
            }
            catch (ApiException e)
            {
                message = e.Message;
            }
            finally
            {
                busy = false;
            }
        }

        void Join(string token)
        {
            Connection.Connect(new Credentials { Token = token, Name = character });
            message = "";
        }

        void LateUpdate()
        {
            EntityView? self = GetComponent<EntitySpawner>().ViewOf(Client?.Self);
            Camera view = Camera.main;
            if (self == null || view == null) return;
            view.transform.position = self.transform.position + cameraOffset;
            view.transform.LookAt(self.transform.position);
        }

        void OnGUI()
        {
            if (Client == null || Client.Status == ClientStatus.Closed) DrawSignIn();
            else if (Client.Self is Entity self)
            {
                GUILayout.Label($"{self.Name}: level {self.Level}, health {self.Health}/{self.MaxHealth}, {Client.Clock.RoundTripMs:0} ms, {Client.Status}");
                GUILayout.Label("WASD walks, space jumps, 1 to 9 cast, and a right click goes, attacks or loots.");
            }
            // As a text field, which shows other players' words with no rich text.
            if (message != "") GUILayout.Label(message, GUI.skin.textField);
        }

        void DrawSignIn()
        {
            GUI.enabled = !busy;
            GUILayout.Label("Character");
            character = GUILayout.TextField(character);
            if (GUILayout.Button("Play as a guest")) Join("");
            GUILayout.Label("Or with an account and a password");
            account = GUILayout.TextField(account);
            password = GUILayout.PasswordField(password, '*');
            if (GUILayout.Button("Sign in")) SignIn(register: false);
            if (GUILayout.Button("Register")) SignIn(register: true);
            GUI.enabled = true;
        }
    }
}
